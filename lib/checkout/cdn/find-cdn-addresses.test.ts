import { expect, test } from "vitest";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { openProject } from "../files/open-project";
import { findCdnAddresses } from "./find-cdn-addresses";

const find = async (files) => findCdnAddresses(await openProject(makeSandbox(files).folder));
const at = (...paths) => paths.map((path) => `https://cdn.test/${path}`);

test.each([
  ["a.html", `<LINK href="https://CDN.test:443/a?x=1&amp;y=2#top"\n rel=stylesheet>`, at("a?x=1&y=2")],
  ["a.html", `<link rel="stylesheet" href="https://cdn.test/css?family=Open Sans">`, at("css?family=Open%20Sans")],
  ["a.html", "<script defer src=https://cdn.test></script>", at("")],
  ["a.html", `<script src='//cdn.test/a.js'></script>`, ["http://cdn.test/a.js", ...at("a.js")]],
  ["a.html", `<source srcset="https://cdn.test/w_1,h_1/a 1x,https://cdn.test/b 2x">`, at("b", "w_1,h_1/a")],
  [
    "a.html",
    `<script type="importmap">{"imports":{"a":"https://cdn.test/a@^1","a/":"https://cdn.test/a/"}}`,
    at("a@^1"),
  ],
  ["templates/a.j2", `<div style="background: url(https://cdn.test/a)">{{ name }}</div>`, at("a")],
  ["a.tsx", `<img onLoad={() => done()} src={"https://cdn.test/a"} /><Image src="https://cdn.test/b" />`, at("a", "b")],
  ["a.css", `@import url('https://cdn.test/a?w=4;7'); @import "https://cdn.test/b";`, at("a?w=4;7", "b")],
  ["a.js", `import a from "https://cdn.test/a"; await import('https://cdn.test/b');`, at("a", "b")],
  ["a.json", `{"photo": "https://cdn.test/caf%C3%A9%20bar.JPG?w=1"}`, at("caf%C3%A9%20bar.JPG?w=1")],
  ["a.py", `photo = 'https://images.unsplash.com/photo-1?w=4'`, ["https://images.unsplash.com/photo-1?w=4"]],
  ["a.ts", `[{ href: "https://fonts.googleapis.com/css2?family=A" }]`, ["https://fonts.googleapis.com/css2?family=A"]],
])("finds what %s loads: %s", async (file, text, addresses) => {
  expect(await find({ [file]: text })).toEqual(addresses);
});

test.each([
  `<a href="https://cdn.test/a.png">`,
  `<meta property="og:image" content="https://cdn.test/a.png">`,
  `<link rel="preconnect" href="https://fonts.googleapis.com"><link rel="canonical" href="https://cdn.test/a">`,
  `<video><source src="https://cdn.test/a.mp4"></video>`,
  `fetch("https://api.test/v1/users"); new URL("https://api.test/v1"); Array.from("https://api.test/a")`,
  `<script src="https://www.googletagmanager.com/gtag/js?id=G-1"></script>`,
  `<script src="https://cdn.test/affiliate-tracker.js"></script><img src="https://www.facebook.com/tr?id=1">`,
  `<img src="https://cdn.test/{{ user }}.png"><img src="https://cdn.test/<%= user %>.png">`,
  `<img src={\`https://cdn.test/$\{user}.png\`}><img src={"https://cdn.test/a.png?user=" + user}>`,
  `"https://picsum.photos/seed/" + user; "https://cdn.test/%s.png"; <script src="https://cdn.test/%DEMO_ID%.js">`,
  `<img src="https://me:word@cdn.test/a.png"><script src="https://cdn.test/maps?key=abc"></script>`,
  `<img src="http://localhost/a.png"><img src="http://192.168.1.2/a.png"><img src="https://cdn.test:8443/a.png">`,
  `<img src="/a.png"><img src="data:image/png;base64,//AA"><img src="http://printer.local/a.png">`,
  `"https://github.com/a/b/blob/main/a.png"`,
])("leaves out %s", async (text) => {
  expect(await find({ "a.tsx": text })).toEqual([]);
});

test("leaves out files that no page loads", async () => {
  const text = `import "https://cdn.test/a.js"`;
  expect(await find({ "README.md": text, "a.test.ts": text, "supabase/functions/a.ts": text })).toEqual([]);
});

test("is quick on long lines that never close", async () => {
  const starts = ["<img ", "<a ", "url(", `"https://a/`, `<img a="`, `from"./`, "<script importmap>:"];
  const files = Object.fromEntries(starts.map((start, index) => [`${index}.js`, `//${start.repeat(100_000)}`]));
  const started = performance.now();
  expect(await find(files)).toEqual([]);
  expect(performance.now() - started).toBeLessThan(5000);
});
