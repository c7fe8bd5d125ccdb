import { expect, test } from "vitest";
import { fail, ok } from "../../domain/problem";
import { makeSubject } from "../fixtures/make-subject";
import { examination } from "./examination";
import { useComparing, workFor } from "./fixtures/compare";

const compare = useComparing();
const work = workFor('Add the line "Dogs welcome"');
const line = "<p>Dogs welcome</p>";

test("a dead button and a link to nowhere are sent back, and lost words are shown, each with pictures", async () => {
  const script = "<script>more.onclick = () => more.after('Since 1990')</script>";
  const kept = [];
  const { status, findings } = await compare(
    { "/": `<h1>Café</h1><button id="more">More</button><p>Fresh bread</p>${script}` },
    { "/": `${line}<h1>Café</h1><a href="/jobs">Jobs</a><button id="more">More</button>` },
    work,
    { keepPicture: async (picture) => `picture ${kept.push(picture)}` },
  );
  expect(status).toBe("fail");
  expect(findings.map(({ rule, headline, standing }) => [rule.split("#")[0], headline, standing])).toEqual([
    ["dead-control", "On the home page, the button “More” no longer does anything.", undefined],
    ["dead-link", "On the home page, the link “Jobs” leads to “/jobs”, where there is no page.", undefined],
    ["gone", "On the home page, the words “Fresh bread” are gone.", "for-owner"],
  ]);
  expect(findings[2]).toMatchObject({ page: "/", pictureBefore: "picture 3", picture: "picture 6" });
});

test("what moves by itself raises nothing, and costs no second look", async () => {
  const page = `<h1>Café</h1><p id="a"></p><p id="b"></p><script>
    a.textContent = [new Date().toISOString(), crypto.randomUUID()].join(" ");
    b.textContent = ["Tea", "Cake", "Soup"].sort(() => Math.random() - 0.5).join(" ");
    setInterval(() => b.append("!"), 600)</script>`;
  const { status, headline, visits } = await compare({ "/": page }, { "/": line + page }, work);
  expect([status, visits]).toEqual(["pass", ["tour before", "tour after"]]);
  expect(headline).toBe("We compared one page before and after: the home page. We found nothing lost or broken.");
});

test("an old version that does not start is a gap with its cause, and does not block", async () => {
  const empty = { views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused: [] };
  const withApp = (version, use) =>
    use({ visit: async () => (version === "before" ? fail("Your app did not start.", "Try again.") : ok(empty)) });
  const subject = await makeSubject({ "index.html": "Old" }, { "index.html": "New" }, { withApp, work });
  expect(await examination.examine(subject)).toMatchObject({
    status: "warn",
    findings: [{ rule: "could-not-check#start", headline: expect.stringContaining("Your app did not start.") }],
  });
});

test("no app is started for a change that cannot show", async () => {
  const { status, visits } = await compare({ "/": "Café" }, { "/README.md": "Notes" }, work);
  expect([status, visits]).toEqual(["not-applicable", []]);
});

const long = { tags: ["long"] };

test("a page that differs on every load is not compared, and is no alarm", long, async () => {
  const page = `<script>for (const n of crypto.getRandomValues(new Uint8Array(9)))
    document.write("<p>" + String.fromCharCode(97 + (n % 26), 97 + (n >> 4)) + "</p>")</script>`;
  const { status, said } = await compare({ "/": page }, { "/": line + page }, work);
  expect([status, said]).toEqual([
    "warn",
    ["We could not fully compare the home page. It shows something else each time it loads."],
  ]);
});

test(
  "of a thousand pages, the touched one and a few of each sort are compared, and the rest is said",
  long,
  async () => {
    const paths = [...Array.from({ length: 1000 }, (_, index) => `/posts/${index}.html`), "/about.html"];
    const site = Object.fromEntries(paths.map((path) => [path, `<h1>${path}</h1>`]));
    const home = ["/about.html", ...paths.slice(0, 400)]
      .reverse()
      .map((path) => `<a href="${path}">Read</a>`)
      .join(" ");
    const { status, headline } = await compare(
      { ...site, "/": home },
      { "/posts/777.html": site["/posts/777.html"] + line },
      work,
    );
    expect(status).toBe("warn");
    expect(headline).toMatch(
      /and 390 more pages\. We compare no more than 12 .* We compared 12 pages.*: “\/posts\/777.html”, the home page, .*“\/about.html”/,
    );
  },
);

test("a page that is lost is sent back, unless the goal asks for that", long, async () => {
  const site = { "/": '<h1>Café</h1><a href="/jobs.html">Jobs</a>', "/jobs.html": "<h1>Jobs</h1>" };
  expect((await compare(site, { "/jobs.html": undefined }, work)).kinds).toEqual(["dead-page"]);
  const asked = workFor("Remove the jobs page");
  expect((await compare(site, { "/jobs.html": undefined }, asked)).kinds).toEqual(["dead-link"]);
  expect((await compare(site, { "/": "<h1>Café</h1>", "/jobs.html": undefined }, asked)).kinds).toEqual([]);
});

test("a single-page app's link to a route that it lacks leads nowhere", long, async () => {
  const app = (links) => `<nav>${links}</nav><h1></h1><script>
    (onhashchange = () => (document.querySelector("h1").textContent = location.hash === "#/menu" ? "Menu" : "Café"))()</script>`;
  const menu = '<a href="#/menu">Menu</a>';
  const { said } = await compare({ "/": app(menu) }, { "/": app(`${menu} <a href="#/jobs">Jobs</a>`) }, work);
  expect(said).toEqual([expect.stringContaining("the link “Jobs” leads to “/#/jobs”, where there is no page.")]);
});

test("what only a member sees is compared too", long, async () => {
  const site = (inside) => ({
    "/": `<form><input type="email" aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button></form><script>
      const enter = () => (document.body.innerHTML = "<h1>Welcome</h1>${inside}");
      document.forms[0].onsubmit = (event) => { event.preventDefault(); if (event.target[1].value === "open sesame") enter((localStorage.member = 1)); };
      if (localStorage.member) enter()</script>`,
  });
  const accounts = [{ name: "Olive", username: "olive@example.test", password: "open sesame", steps: [] }];
  const { said } = await compare(site("<p>Your orders</p>"), site(""), work, { visiting: { account: null, accounts } });
  expect(said).toEqual(["On the home page, signed in as “Olive”, the words “Your orders” are gone."]);
});

test("a goal that is judged by eye gets clean pictures of the pages that changed", long, async () => {
  const site = { "/": '<h1>Café</h1><a href="/menu.html">Menu</a>', "/menu.html": "<h1>Menu</h1>" };
  const edits = { "/menu.html": '<h1 style="color:brown">Menu</h1>' };
  const byEye = workFor("It is cosy", { isJudgedByEye: true });
  const { status, pagePairs } = await compare(site, edits, byEye, { keepPicture: async ({ shot }) => shot.page });
  expect([status, pagePairs]).toEqual([
    "pass",
    [{ page: "/menu.html", seenBy: null, before: "/menu.html", after: "/menu.html" }],
  ]);
});

test("no form is sent where the app could pass it on, and no control is used on live data", long, async () => {
  const page = `<p id="news"></p><button onclick="fetch('/', { method: 'POST' }).then(() => news.append('Sent'), () => {})">Send</button>`;
  const edits = { "/": page.replace("'Sent'", "'Lost'") };
  const kindsWith = async (reaches) => (await compare({ "/": page }, edits, { ...work, reaches })).kinds;
  expect([await kindsWith("nothing"), await kindsWith("hosts"), await kindsWith("live-data")]).toEqual([
    ["reworded"],
    [],
    ["not-asked"],
  ]);
});

test("a note that no longer outlives a reload is shown", long, async () => {
  const page = (key) => `<input aria-label="Note"><button>Add</button><p></p><script>
    const [box, add, note] = document.body.children;
    note.textContent = localStorage.${key} ?? "";
    add.onclick = () => localStorage.setItem("note", (note.textContent = box.value))</script>`;
  expect((await compare({ "/": page("note") }, { "/": page("notes") }, work)).said).toEqual([
    "On the home page, the button “Add” no longer keeps what was typed once the page is loaded again.",
  ]);
});
