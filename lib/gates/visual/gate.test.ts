import { expect, test } from "vitest";
import { usePageServer } from "../../browser/fixtures/page-server";
import { visitorFor } from "../../browser/visitors";
import { kindOf } from "../../domain/gates/verdict";
import { fail } from "../../domain/problem";
import { photographPages } from "../../engine/proof/photograph-pages";
import { makeSubject } from "../fixtures/make-subject";
import { examination } from "./examination";
import { faulty, lookAlikes, marquee, page, tampering } from "./fixtures/pages";

const appOf = usePageServer();
const filesOf = (pages) =>
  Object.fromEntries(Object.entries(pages).map(([path, html]) => [path.slice(1) || "index.html", html]));

async function subjectOf(before, edits, { account = null, ...more } = {}) {
  const staged = [];
  const withApp = (version, use) => {
    staged.push(version);
    const app = appOf(version === "before" ? before : { ...before, ...edits });
    return use({ visit: (kind, input) => app.visit((visit) => visitorFor(kind)(visit, input, { account })) });
  };
  return { staged, subject: await makeSubject(before && filesOf(before), filesOf(edits), { withApp, ...more }) };
}

async function look(before, edits, more = {}) {
  const { staged, subject } = await subjectOf(before, edits, more);
  const verdict = await examination.examine(subject);
  const said = verdict.findings.map(({ standing, headline }) => `${standing ? "(minor) " : ""}${headline}`);
  return { ...verdict, staged, said };
}

test("each fault is named with its number, and like ones are grouped", async () => {
  const { status, said, findings } = await look(null, { "/": faulty });
  expect(status).toBe("fail");
  expect(said.toSorted()).toEqual([
    "(minor) A field has no label, so it is not clear what goes in it. Look at the home page.",
    "(minor) The picture “logo.png” has no words for people who cannot see it. Look at the home page.",
    "The button “Fewer” is too small to press: 16 pixels, and 24 is needed. Look at the home page.",
    "The home page could not load “/logo.png”: error 404.",
    "The home page could not load “/stock.json”: error 404.",
    "The home page is 133 pixels too wide on a phone, so it slides sideways. The table “Prices” sticks out.",
    "The home page runs into an error as it loads, so part of it may not work.",
    "The home page runs into an error as it loads, so part of it may not work.",
    "The words “3” are too faint to read: contrast 1.6, and 4.5 is needed. Look at the home page.",
    "The words “Big and pale” are too faint to read: contrast 2.3, and 3 is needed. Look at the home page.",
    "The words “Free delivery” are too faint to read on a phone: contrast 2, and 4.5 is needed. Look at the home page.",
    "The words “Terms apply” are too small to read: 10 pixels, and 12 is needed. Look at the home page.",
    "The words “White on white” are too faint to read: contrast 1, and 4.5 is needed. Look at the home page.",
  ]);
  const { detail } = findings.find(({ headline }) => headline.includes("Free delivery"));
  expect(detail).toMatch(/p\.note:nth-of-type\(1\): #b3b3b3 on #ffffff.*\n.*p\.note:nth-of-type\(2\)/);
  expect(JSON.stringify(findings)).toMatch(/missing is not defined/);
  expect(JSON.stringify(findings)).not.toContain("127.0.0.1");
});

test("a page that is drawn over a socket is measured once it is drawn", async () => {
  const drawnLate = page(`<main data-test-script-state="running">Stop</main><script>setTimeout(() => {
    document.body.innerHTML = '<p style="color:#ccc">No data yet</p>' }, 3500)</script>`);
  expect((await look(null, { "/": drawnLate })).said).toEqual([expect.stringContaining("“No data yet” are too faint")]);
});

test("an old error that comes only on the way to a page is not the change's", async () => {
  const sendsOn = '<script>history.replaceState(null, "", "/auth.html"); console.error("mismatch")</script>';
  const before = { "/": page(`<h1>Shop</h1>${sendsOn}`), "/auth.html": page("<h1>Shop</h1>") };
  const { status, said } = await look(before, { "/": page(`<h1>Our shop</h1>${sendsOn}`) });
  expect([status, said]).toEqual(["pass", []]);
});

test("look-alikes pass, and the old version is not started for them", async () => {
  const { status, headline, said, staged } = await look({ "/": page("") }, { "/": lookAlikes, "/b.html": marquee });
  expect([said, status, staged]).toEqual([[], "pass", ["after"]]);
  expect(headline).toMatch(/^We measured two pages .* one piece of text/);
});

test("a page cannot talk its way to a pass", async () => {
  const { findings } = await look(null, { "/": tampering });
  expect(findings.map(kindOf)).toEqual(["cut-off", "contrast", "small-text"]);
});

test("only what the change brought in blocks, and it comes with a picture", async () => {
  const style = ".old{color:#aaa} .new{color:#aaa}";
  const old = '<p class="old">Since 1990</p><script>broken()</script>';
  const pictures = [];
  const { status, said, findings } = await look(
    { "/": page(old, style) },
    { "/sale.html": page(`${old}<p class="old">Ends soon</p><p class="new">Half price</p>`, style) },
    { keepPicture: async (picture) => `picture ${pictures.push(picture)}` },
  );
  expect(status).toBe("fail");
  expect(said).toEqual([
    expect.stringMatching(/^The words “Half price”.*sale/),
    expect.stringMatching(/^.minor.*Ends soon/),
  ]);
  expect(findings.map(({ picture }) => picture)).toEqual(["picture 1", "picture 2"]);
  expect(pictures[0].shot).toMatchObject({ page: "/sale.html", screen: "desktop" });
  expect(pictures[0].base64).not.toEqual(pictures[1].base64);
});

test("a check-up follows links, but none that does something", async () => {
  const links = ["/a", "/a?sort=1#top", "/gone", "/logout", "/notes/1/delete", "/menu.pdf", "mailto:a@example.com"];
  const { said } = await look(null, {
    "/": page(links.map((to) => `<p><a href="${to}">Go</a></p>`).join("")),
    "/a": page('<script>location.replace("/b")</script>'),
    "/b": page('<p style="font-size:11px">Deep</p>'),
  });
  expect(said).toEqual([
    "A link leads to the page “/gone”, which is not there: error 404.",
    "The words “Deep” are too small to read: 11 pixels, and 12 is needed. Look at the page “/b”.",
  ]);
});

test("a page behind a sign-in is named as left out, and measured once there is a test account", {
  tags: ["long"],
}, async () => {
  const form = `<form onsubmit="localStorage.in = 1; location = '/'; return false"><p><label>Email <input type="email"></label>
    <p><label>Password <input type="password"></label><p><button>Sign in</button></form>`;
  const guard = '<script>if (!localStorage.in) location.replace("/login")</script>';
  const pages = { "/": page(`${guard}<p style="color:#ccc">Your orders, for-tests</p>`), "/login": page(form) };
  expect(await look(null, pages)).toMatchObject({
    status: "warn",
    said: ["(minor) We left out the home page. We have no test account that signs in."],
  });
  const account = { username: "test@example.com", password: "for-tests", steps: [] };
  const { said, findings } = await look(null, pages, { account });
  expect(said).toEqual([expect.stringContaining("“Your orders, •••” are too faint")]);
  expect(JSON.stringify(findings)).not.toContain(account.password);
});

test("nothing is started for a change that cannot be seen, and an app that will not start is no pass", async () => {
  expect(await look({ "/": faulty }, { "/README.md": "Hello" })).toMatchObject({
    status: "not-applicable",
    staged: [],
  });
  const answer = (withApp) => look({}, { "/": faulty }, { withApp });
  expect((await answer(async () => null)).status).toBe("not-applicable");
  const stage = { visit: async () => fail("Your app would not start.", "Try again.") };
  expect(await answer((_, use) => use(stage))).toMatchObject({
    status: "could-not-check",
    headline: "Your app would not start.",
  });
});

test("pages that were not measured are named, and are no pass", () => {
  const judged = (...unseen) =>
    examination.judge({ groups: [], isCheckUp: false, survey: { measured: ["/"], flaws: [], unsure: 0, unseen } });
  expect(judged({ page: "/k", reason: "limit" }, { page: "/l", reason: "limit" })).toMatchObject({
    status: "warn",
    headline: expect.stringContaining("We left out the page “/k” and one more page. We look at no more than 10"),
  });
  expect(judged({ page: "/slow", reason: "stuck" }).status).toBe("could-not-check");
});

test("the touched pages are photographed at both widths", async () => {
  const { subject } = await subjectOf(
    { "/": page("Home") },
    { "/b.html": page("B") },
    { criteriaPages: ["/gone", "/"] },
  );
  const shots = (await photographPages(subject)).value.map(({ shot }) => `${shot.page} ${shot.width}`);
  expect(shots).toEqual(["/ 1280", "/ 375", "/b.html 1280", "/b.html 375"]);
  expect(await photographPages((await subjectOf({ "/": "" }, { "/README.md": "Hi" })).subject)).toBeNull();
});
