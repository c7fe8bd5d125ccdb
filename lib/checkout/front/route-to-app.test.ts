import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "../../browser/find-browser";
import { noAppSettings } from "../../domain/projects/app-settings";
import { previewEntrance } from "../../domain/projects/preview";
import { serveSites } from "../../sandbox/fixtures/serve-sites";
import { must } from "../app/fixtures/apps";
import { lookAtApp } from "../first-page/look-at-app";
import { makeCheckout } from "../fixtures/make-checkout";
import { unpackKept } from "../kept-data/kept-data";

const live = "abcdefghijklmnopqrst.supabase.co";

/** Without `resolvesNames`, the browser knows no name below `localhost`, as Safari may not. */
async function ownersPage(url, { resolvesNames = true, cookies = [] } = {}) {
  const known = `MAP ${resolvesNames ? "*localhost" : "localhost"} 127.0.0.1`;
  const args = ["--disable-gpu", `--host-resolver-rules=${known}, MAP * ~NOTFOUND`];
  const browser = await chromium.launch({ executablePath: (await findBrowser()).path, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.context().addCookies(cookies);
  await page.goto(previewEntrance(url), { waitUntil: "commit" });
  await page.waitForURL(resolvesNames ? url : `http://localhost:${new URL(url).port}/`);
  return page;
}

const readsNotes = `fetch("https://${live}/rest/v1/notes", { headers: { apikey: "sb_publishable_made_up" } }).then((answer) => answer.json())`;
const notes = {
  "package.json": '{ "scripts": { "start": "node server.js" } }',
  "supabase/migrations/1_notes.sql": "create table notes (text text); insert into notes values ('a stand-in');",
  "server.js": `require("http").createServer(async (_, response) => {
    const [{ text }] = await ${readsNotes};
    response.setHeader("content-type", "text/html").end("<p>The server has " + text + "</p>" + require("fs").readFileSync("page.html"));
  }).listen(process.env.PORT);`,
  "page.html": `<script>${readsNotes}.then(([{ text }]) => document.body.append("The page has " + text))</script>`,
};

test("a Supabase address in the code leads to the stand-in from the server and both browsers, even if it is allowed", async () => {
  const checkout = makeCheckout(notes, { allowedHosts: [live] });
  must(await checkout.prepareData());
  const { lookups } = await serveSites({});
  const steps = ["Open /", 'See "The server has a stand-in"', 'See "The page has a stand-in"'];
  expect(must(await checkout.visit("steps", { steps })).outcome).toBe("green");
  const { url } = must(await checkout.start());
  for (const resolvesNames of [true, false])
    await (await ownersPage(url, { resolvesNames })).getByText("The page has a stand-in").waitFor();
  expect((await checkout.run({ command: `curl -s https://${live}` })).exitCode).not.toBe(0);
  expect(lookups).toEqual([]);
});

test("so it does from Python", async () => {
  const read = `import urllib.request as web
print(web.urlopen(web.Request("https://${live}/rest/v1/notes", headers={"apikey": "made-up"})).read())`;
  const checkout = makeCheckout({ ...notes, "read.py": read });
  must(await checkout.prepareData());
  expect((await checkout.run({ command: "python read.py" })).output).toContain("a stand-in");
});

const twoParts = {
  "index.html": `<script>
    const port = 4100 + 23;
    fetch("http://" + location.hostname + ":" + port + "/fetch").then((answer) => answer.text()).then(show);
    fetch(new Request("http://localhost:" + port + "/request")).then((answer) => answer.text()).then(show);
    const call = new XMLHttpRequest();
    call.onload = () => show(call.responseText);
    call.open("GET", "http://127.0.0.1:" + port + "/xhr");
    call.send();
    function show(text) { document.body.append(Object.assign(document.createElement("p"), { textContent: text })) }
  </script><body><button onclick="fetch('http://localhost:' + port + '/broken')">Save</button>`,
  "api/package.json": '{ "scripts": { "start": "node server.js" } }',
  "api/server.js": `console.error("Error: only at the start");
  require("http").createServer(({ url }, response) => {
    if (url === "/broken") console.error("Error: column users.password does not exist");
    response.writeHead(url === "/broken" ? 500 : 200, { "access-control-allow-origin": "*" }).end(JSON.stringify("Got " + url));
  }).listen(4123);`,
};

test("an address that a page puts together as it runs leads to the other part, in both browsers", async () => {
  const checkout = makeCheckout(twoParts);
  const words = ["Got /fetch", "Got /request", "Got /xhr"];
  const steps = ["Open /", ...words.map((each) => `See "${each}"`)];
  expect(must(await checkout.visit("steps", { steps })).outcome).toBe("green");
  const page = await ownersPage(must(await checkout.start()).url);
  for (const each of words) await page.getByText(each).waitFor();
  expect(await page.locator("script").count()).toBe(1);
});

test("a browser that cannot resolve the preview's name gets it at localhost, and nobody else does", async () => {
  const server = `require("http").createServer(({ url, headers }, response) => {
    const allowed = { "access-control-allow-origin": headers.origin ?? "*", "access-control-allow-credentials": "true" };
    response.writeHead(200, { ...allowed, "set-cookie": "own=1" }).end(JSON.stringify("Got " + url + " with " + headers.cookie));
  }).listen(4123);`;
  const checkout = makeCheckout({ ...twoParts, "api/server.js": server });
  const { url } = must(await checkout.start());
  const plain = `http://localhost:${new URL(url).port}`;
  const cookies = [{ name: "another-app", value: "secret", url: plain, httpOnly: true }];
  const page = await ownersPage(url, { resolvesNames: false, cookies });
  for (const each of ["Got /fetch", "Got /request", "Got /xhr"]) await page.getByText(each).waitFor();

  await page.evaluate(() => localStorage.setItem("name", "Zoë </script>"));
  const { entered } = await vi.waitUntil(async () => {
    const entries = await checkout.previewEntries();
    return entries.entered.value && entries;
  }, 10_000);
  expect((await unpackKept(entered.value.bytes)).browser.name.text).toBe("Zoë </script>");

  const call = () =>
    page.evaluate(async () => {
      const answer = await fetch("http://localhost:4123/me", { credentials: "include" });
      return { address: answer.url, text: await answer.json() };
    });
  await call();
  const { address, text } = await call();
  expect(text).toBe("Got /me with own=1");
  const strangers = [plain, address, `${previewEntrance(url)}x&stay`].map(async (each) => (await fetch(each)).status);
  expect(await Promise.all(strangers)).toEqual([403, 403, 403]);
  expect((await page.reload()).headers()["content-security-policy"]).toMatch(
    /^default-src 'self' (\w+:..localhost:\d+ )+data:/,
  );
});

test("steps that fail after a server's error say so, and bring what it printed", async () => {
  const checkout = makeCheckout(twoParts);
  const failed = must(await checkout.visit("steps", { steps: ["Open /", 'Click "Save"', 'See "Saved"'] }));
  expect(failed.stoppedAt.sentence).toMatch(/server answered with an error\.$/);
  expect(failed.excerpt).toMatch(/The server printed:\nError: column users.password does not exist$/);
});

test("an owner who chose live services gets no stand-in, and their host is tried", async () => {
  const { lookups } = await serveSites({});
  const checkout = makeCheckout(notes, {
    allowedHosts: [live],
    appSettings: { ...noAppSettings, usesLiveServices: true },
  });
  await checkout.run({ command: `curl -s https://${live}` });
  expect([(await checkout.spec()).services, lookups]).toEqual([[], [live]]);
});

const styled = {
  "index.html":
    '<link rel="stylesheet" href="https://cdn.shop-looks.com/look.css?v=1"><h1>Chess club</h1><p>Unstyled</p>',
};

test("a CDN's stylesheet is fetched once, and shows in both browsers", async () => {
  const fetched = vi.spyOn(await import("../cdn/fetch-public-file"), "fetchPublicFile");
  fetched.mockImplementation(async (foundAt) => ({
    type: "text/css",
    body: Buffer.from("p { display: none }"),
    foundAt,
  }));
  vi.stubEnv("WHEELHOUSE_OFFLINE", "");
  await serveSites({});
  const checkout = makeCheckout(styled);

  expect((await lookAtApp(checkout)).firstPage).toEqual({ state: "shows", trouble: null, hasStarted: true, notes: [] });
  expect(must(await checkout.visit("steps", { steps: ["Open /", 'Do not see "Unstyled"'] })).outcome).toBe("green");
  const page = await ownersPage(must(await checkout.start()).url);
  expect(await page.getByText("Unstyled").isVisible()).toBe(false);
  const withData = (await page.getAttribute("link", "href")).replace("v=1", "secret=1");
  expect(await page.evaluate((url) => fetch(url).then(() => "answered", String), withData)).toContain(
    "Failed to fetch",
  );
  expect(fetched.mock.calls).toEqual([["https://cdn.shop-looks.com/look.css?v=1"]]);
});

test("a CDN's picture that a script puts on the page shows in a preview", async () => {
  const fetched = vi.spyOn(await import("../cdn/fetch-public-file"), "fetchPublicFile");
  const body = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>');
  fetched.mockImplementation(async (foundAt) => ({ type: "image/svg+xml", body, foundAt }));
  vi.stubEnv("WHEELHOUSE_OFFLINE", "");
  await serveSites({});
  const checkout = makeCheckout({
    "index.html": '<img id="logo"><script>logo.src = ["https:/", "cdn.shop-looks.com", "logo.svg"].join("/")</script>',
    "about.html": '<img src="https://cdn.shop-looks.com/logo.svg">',
  });
  const { url } = must(await checkout.start());
  for (const resolvesNames of [true, false]) {
    const page = await ownersPage(url, { resolvesNames });
    await expect.poll(() => page.locator("img").evaluate(({ naturalWidth }) => naturalWidth)).toBe(7);
  }
});

test("one that cannot be had is named", async () => {
  expect((await lookAtApp(makeCheckout(styled))).firstPage.notes).toEqual([
    "We could not get styles from cdn.shop-looks.com. Your pages were checked and pictured without them.",
  ]);
});
