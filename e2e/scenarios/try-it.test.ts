import { existsSync, readdirSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { execaSync } from "execa";
import { chromium } from "playwright-core";
import { extract } from "tar";
import { expect, onTestFinished, test, vi } from "vitest";
import { findBrowser } from "../../lib/browser/find-browser";
import { unpackKept } from "../../lib/checkout/kept-data/kept-data";
import { emptySpec } from "../../lib/domain/projects/app-spec";
import { noCommands } from "../../lib/domain/projects/commands";
import { saveBackup } from "../../lib/owner/backup/make-backup";
import { setAppCommands, setTestAccount, setTestSettings } from "../../lib/owner/projects/change-app-settings";
import { setUnconfinedConsent } from "../../lib/owner/projects/change-project-settings";
import { createProject } from "../../lib/owner/projects/new/create-project";
import { askForPicture, readPage } from "../../lib/owner/try/ask-for-picture";
import { keepEntries, throwEntriesAway } from "../../lib/owner/try/keep-entries";
import { sayWhatToChange } from "../../lib/owner/try/say-what-to-change";
import { startTrying, stopTrying } from "../../lib/owner/try/start-trying";
import { viewTry } from "../../lib/owner/try/view";
import { db } from "../../lib/store/database/database";
import { withDatabaseFile } from "../../lib/store/database/database-file";
import { applyGoalChange, getGoal, insertGoal } from "../../lib/store/goals/goals";
import { findKeptData } from "../../lib/store/projects/preview-data";
import { advancePreview, findPreview, savePreview } from "../../lib/store/projects/previews";
import { deleteProject, getProject, updateProject } from "../../lib/store/projects/projects";
import { addPromises } from "../../lib/store/projects/promises";
import { setConnectedBuilder } from "../../lib/store/settings";
import { work } from "../../lib/worker/work";
import { madeUpKey } from "../support/made-up-key";
import { startMockRegistry } from "../support/mock-registry";
import { temporaryFolder } from "../support/temporary-folder";
import { createWorld, must } from "../support/world";

const server = `
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
createServer((request, response) => {
  const send = (html, status = 200, headers = {}) => response.writeHead(status, { "content-type": "text/html", ...headers }).end(html);
  const url = new URL(request.url, "http://app");
  if (url.pathname === "/crash") process.exit(1);
  if (url.pathname === "/save") writeFileSync("data.txt", "typed");
  if (url.searchParams.get("password") === "hunter2") return send("", 302, { location: "/", "set-cookie": "in=1" });
  if (url.pathname === "/login") return send('<form><label>Email <input name="email"></label><label>Password <input type="password" name="password"></label><button>Sign in</button></form>');
  if (url.pathname === "/orders") return request.headers.cookie ? send('<h1>Orders</h1><p style="height:1200px"></p><button>Pay</button>') : send("", 302, { location: "/login" });
  send([readFileSync("built.txt"), readFileSync("data.txt"), existsSync(".env")].join(), url.pathname === "/nope" ? 404 : 200);
}).listen(process.env.PORT);
`;

/** A project, and a real worker that ends with the test. */
async function createTrial(files) {
  const world = await createWorld({ files });
  await setConnectedBuilder(null);
  const app = { projectId: await world.project(), goalId: null };
  const startWorker = () => {
    const shutdown = new AbortController();
    const working = work(shutdown.signal, () => {});
    const end = () => {
      shutdown.abort();
      return working;
    };
    onTestFinished(end);
    return end;
  };
  const reaches = (place, state) =>
    vi.waitFor(
      async () => {
        const now = (await viewTry(place)).state;
        expect(now).toMatchObject(state);
        return now;
      },
      { timeout: 60_000 },
    );
  const start = async (place, kind = "live") => {
    must(await startTrying(place));
    return reaches(place, { kind });
  };
  const previews = path.join(world.home, "previews");
  const copies = () => (existsSync(previews) ? readdirSync(previews) : []);
  const hasCopies = (amount) => vi.waitFor(() => expect(copies()).toHaveLength(amount), { timeout: 30_000 });
  const finishedGoal = async (changes) => {
    const base = world.git("rev-parse", "HEAD");
    world.git("switch", "--quiet", "--detach");
    world.commit(changes);
    const head = world.git("rev-parse", "HEAD");
    world.git("switch", "--quiet", "main");
    const place = { branch: "work", target: "main", gitFolder: "", hasOwnProgress: false, confined: true };
    const workspace = { ...place, base, head, spec: emptySpec, firstPage: null, hadSetUpTurn: false, unsavedFiles: 0 };
    const { id } = await insertGoal(app.projectId, { text: "Work", state: "done", workspace });
    return { ...app, goalId: id };
  };
  return { ...world, app, startWorker, reaches, start, copies, hasCopies, finishedGoal };
}

const read = (url, page = "/") =>
  new Promise((resolve, reject) => {
    const { host, port } = new URL(url);
    get({ host: "127.0.0.1", port, path: page, headers: { host }, agent: false }, (answer) => resolve(text(answer))).on(
      "error",
      reject,
    );
  });

test("the app runs as a built, seeded copy; a picture of it drafts a goal; failures give their cause", async () => {
  const world = await createTrial({ "server.mjs": server, "data.txt": "" });
  const { app } = world;
  world.put({ ".env": "LIVE=1", "data.txt": "real customers" });
  const build = (line) => updateProject(app.projectId, { commands: { ...noCommands, build: line } });
  await build("echo no such theme; exit 1");
  must(await setAppCommands(app.projectId, { start: "node server.mjs", seed: "printf seeded >> data.txt" }));
  must(await setTestSettings(app.projectId, "SHOP='Tea shop'"));
  must(await setTestAccount(app.projectId, { username: "kim@example.com", password: "hunter2", steps: "" }));
  const endWorker = world.startWorker();
  expect((await world.start(app, "failed")).problem).toMatchObject({
    cause: "We could not put your app together.",
    details: expect.stringContaining("no such theme"),
  });

  await build('printf "$SHOP" > built.txt');
  const { url } = await world.start(app);
  must(await startTrying(app));
  expect(await read(url)).toBe("Tea shop,seeded,false");
  await read(url, "/save");

  expect((await askForPicture(app, "nope", "phone")).problem.cause).toContain("no page at “/nope”");
  must(await askForPicture(app, `${url}orders`, "phone"));
  expect(await read(url)).toBe("Tea shop,typed,false");
  await read(url, "/crash");
  await world.reaches(app, { kind: "failed", problem: { cause: "Your app stopped by itself." } });
  await world.hasCopies(0);
  expect([world.read("data.txt"), world.has("built.txt")]).toEqual(["real customers", false]);

  await endWorker();
  const { id, shot } = (await viewTry(app)).picture;
  const pay = shot.spots.find(({ label }) => label.includes("Pay"));
  const remark = { pictureId: id, point: `${pay.x + 2},${pay.y + 2}`, text: "It is green" };
  expect((await sayWhatToChange(app, { ...remark, text: " " })).ok).toBe(false);
  const where = "The button “Pay” on the page /orders, on a phone";
  expect(await getGoal(must(await sayWhatToChange(app, remark)).goalId)).toMatchObject({
    state: "draft",
    text: `${where}: It is green`,
  });
  const work = await world.finishedGoal({ "new.txt": "" });
  must(await sayWhatToChange(work, remark));
  expect(await getGoal(work.goalId)).toMatchObject({ state: "working", criteria: [{ text: `${where}: It is green` }] });
});

const notesApp = `
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
const notes = JSON.parse(readFileSync("notes.json"));
createServer((request, response) => {
  const url = new URL(request.url, "http://app");
  if (url.pathname === "/add") writeFileSync("notes.json", JSON.stringify((notes.push(url.searchParams.get("note")), notes)));
  if (url.pathname === "/crash") process.exit(1);
  response.setHeader("content-type", "text/html").end(url.pathname === "/" ? readFileSync("page.html") : notes.join());
}).listen(process.env.PORT);
`;
const notesFiles = {
  "package.json": '{ "scripts": { "start": "node server.mjs" } }',
  "server.mjs": notesApp,
  "notes.json": '["sample"]',
  "page.html":
    "<input onchange=\"localStorage.setItem('name', this.value)\"><script>document.title = localStorage.name</script>",
};

async function openPage(url) {
  const browser = await chromium.launch({ executablePath: (await findBrowser()).path, args: ["--disable-gpu"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

const keptAt = async (place) => (await viewTry(place)).kept;
const warnedOf = (place, title) =>
  vi.waitFor(async () => expect((await keptAt(place)).warnings.map((each) => each.title)).toEqual([title]), {
    timeout: 10_000,
  });

test("what the owner enters is kept for the next version, in a backup too, until they throw it away", async () => {
  const world = await createTrial(notesFiles);
  const { app } = world;
  const work = await world.finishedGoal({ "notes.json": '["sample","newer"]' });
  const endWorker = world.startWorker();
  const first = await world.start(app);
  await read(first.url, "/add?note=mine");
  const page = await openPage(first.url);
  const key = madeUpKey("typed");
  await page.getByRole("textbox").fill(key);
  await Promise.all([page.waitForResponse(/storage/), page.keyboard.press("Tab")]);
  must(await keepEntries(app));

  const second = await world.start(work);
  await page.goto(second.url);
  expect([await page.title(), await read(second.url, "/list")]).toEqual([key, "sample,mine,newer"]);
  expect(await keptAt(work)).toMatchObject({
    startedWith: expect.stringContaining("what you had entered by"),
    warnings: [],
  });

  // The first copy lacks this, and so must save nothing over it.
  await read(second.url, "/add?note=later");
  must(await stopTrying(work));
  await warnedOf(app, "What you enter in this copy is not being kept.");
  await read(first.url, "/add?note=stale");
  await endWorker();
  const { bytes } = await findKeptData(app.projectId);
  expect((await unpackKept(bytes)).files["app/notes.json"].text).toBe('["sample","mine","newer","later"]');
  expect([world.read("notes.json"), world.git("status", "--short")]).toEqual(['["sample"]', ""]);

  const [file, cwd] = [path.join(temporaryFolder({}), "backup.tar.gz"), temporaryFolder({})];
  expect(must(await saveBackup(file)).heldKeys).toMatchObject([{ in: "data", file: "What you entered in Try it" }]);
  await extract({ file, cwd });
  const { rows } = await withDatabaseFile(path.join(cwd, "wheelhouse.db"), (client) =>
    client.execute("SELECT bytes FROM PreviewData"),
  );
  expect(new Uint8Array(rows[0].bytes)).toEqual(new Uint8Array(bytes));

  must(await throwEntriesAway(app));
  world.startWorker();
  expect(await read((await world.start(app)).url, "/list")).toBe("sample");
  expect(await keptAt(app)).toMatchObject({ isOn: true, hasEntries: false, warnings: [] });
});

const olive = { name: "Olive", email: "olive@example.test", password: "a-long-password" };

/** A running copy of an app whose promise starts with a set-up that adds Olive, and then takes this step. */
async function startWithSample(step) {
  const { app, ...world } = await createTrial(notesFiles);
  const setUps = [{ name: "a member", steps: ["Open /add?note=Olive", step], accounts: [olive] }];
  const check = { kind: "steps", author: "tester", steps: ['Start with "a member"'], setUps };
  await addPromises([{ id: "p", projectId: app.projectId, goalId: "g", text: "Members show", check, picture: null }]);
  world.startWorker();
  return { notes: await read((await world.start(app)).url, "/list"), ...(await viewTry(app)) };
}

test("a copy starts with the tester's sample, and shows its accounts", async () => {
  expect(await startWithSample('See "Olive"')).toMatchObject({
    notes: "sample,Olive",
    accounts: [olive],
    kept: { warnings: [] },
  });
});

test("a sample that fails is done without, and the owner is told", { tags: ["long"] }, async () => {
  const warnings = [{ title: "This copy started without the sample data “a member”." }];
  expect(await startWithSample('See "Nobody"')).toMatchObject({ notes: "sample", accounts: [], kept: { warnings } });
});

test("entries are saved however a copy ends, and outlast a version that they break", { tags: ["long"] }, async () => {
  const world = await createTrial(notesFiles);
  const { app } = world;
  must(await keepEntries(app));
  let endWorker = world.startWorker();
  const endings = {
    stop: () => stopTrying(app),
    time: async (live) => advancePreview(await findPreview(app), { state: { ...live, until: 0 } }),
    crash: ({ url }) => read(url, "/crash"),
    shutdown: async () => {
      await endWorker();
      endWorker = world.startWorker();
    },
  };
  for (const [name, end] of Object.entries(endings)) {
    const live = await world.start(app);
    await read(live.url, `/add?note=${name}`);
    await end(live);
    await world.hasCopies(0);
  }

  for (const breaking of [
    { "server.mjs": `${notesApp}if (notes.length > 1) process.exit(1);` },
    {
      "page.html":
        "<script>fetch('/list').then((answer) => answer.text()).then((text) => text === 'sample' || oops())</script>",
    },
  ]) {
    const work = await world.finishedGoal(breaking);
    expect(await read((await world.start(work)).url, "/add?note=lost")).toBe("sample,lost");
    await warnedOf(work, "This version did not start with what you entered before.");
    must(await stopTrying(work));
  }
  const wiping = await world.finishedGoal({
    "server.mjs": notesApp.replace("const notes", `writeFileSync("notes.json", '["sample"]'); const notes`),
  });
  await read((await world.start(wiping)).url, "/add?note=lost");
  await warnedOf(wiping, "This version clears what you entered each time that it starts.");
  const faulty = await world.finishedGoal({ "page.html": "<script>oops()</script>" });
  expect(await read((await world.start(faulty)).url, "/list")).toBe("sample,stop,time,crash,shutdown");

  const forgetful = await world.finishedGoal({ "page.html": "<input><script></script>" });
  must(await throwEntriesAway(forgetful));
  const page = await openPage((await world.start(forgetful)).url);
  await page.getByRole("textbox").fill("Ada");
  await page.keyboard.press("Tab");
  await warnedOf(forgetful, "Your app has stored nothing that you typed so far.");
});

test("a copy stops, and is removed, for each reason that it should", { tags: ["long"] }, async () => {
  const world = await createTrial({ "index.html": "Now" });
  const { app } = world;
  const [first, second, third] = [
    await world.finishedGoal({ "index.html": "First" }),
    await world.finishedGoal({ "index.html": "Second" }),
    await world.finishedGoal({ "index.html": "Third" }),
  ];
  const stopped = (place, cause) => world.reaches(place, { kind: "stopped", cause });
  const endWorker = world.startWorker();
  for (const place of [app, first, second]) must(await startTrying(place));
  const urls = await Promise.all([app, first, second].map(async (place) => (await world.start(place)).url));
  expect(await Promise.all(urls.map((url) => read(url)))).toEqual(["Now", "First", "Second"]);
  const askedAt = Date.now();
  const live = await world.start(third);
  await stopped(app, "made-room");

  const { workspace } = await getGoal(third.goalId);
  await applyGoalChange(first.goalId, { set: { workspace } });
  await applyGoalChange(second.goalId, { set: { state: "discarded", phase: "finished" } });
  expect(live.until).toBeGreaterThanOrEqual(askedAt + 30 * 60_000);
  await advancePreview(await findPreview(third), { state: { ...live, until: Date.now() } });
  await Promise.all([stopped(first, "work-changed"), stopped(second, "work-changed"), stopped(third, "time")]);
  await world.hasCopies(0);
  for (const url of [...urls, live.url]) await expect(read(url)).rejects.toThrow("ECONNREFUSED");
  expect((await startTrying(second)).ok).toBe(false);

  await Promise.all([world.start(app), world.start(first)]);
  must(await stopTrying(first));
  await stopped(first, "owner");
  await updateProject(app.projectId, { sharedFiles: [".env"] });
  await stopped(app, "settings-changed");

  await world.start(app);
  await endWorker();
  expect([(await viewTry(app)).state.cause, world.copies()]).toEqual(["shut-down", []]);

  // A worker that was killed, and then one whose process id is in use again.
  const row = await findPreview(app);
  await savePreview({ ...row, state: { ...live, pid: Number(execaSync("sh", ["-c", "echo $$"]).stdout) } });
  await stopped(app, "shut-down");
  await savePreview({ ...row, state: live });
  world.put({ "../home/previews/left/index.html": "" });
  world.startWorker();
  await stopped(app, "shut-down");
  await world.hasCopies(0);

  const { url } = await world.start(app);
  await deleteProject(app.projectId);
  await world.hasCopies(0);
  await expect(read(url)).rejects.toThrow("ECONNREFUSED");
  expect(await db().preview.count()).toBe(0);
});

test("packages are vetted before any is installed", { tags: ["long"] }, async () => {
  const registry = await startMockRegistry({ npm: { greeting: {} } });
  const needing = (...names) => ({
    "package.json": JSON.stringify({
      scripts: { start: "node server.js" },
      dependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])),
    }),
  });
  const greeter = 'require("http").createServer((_, page) => page.end(require("greeting"))).listen(process.env.PORT);';
  const world = await createTrial({ ...needing("greeting", "made-up-part"), "server.js": greeter });
  world.startWorker();
  expect((await world.start(world.app, "failed")).problem.details).toContain("made-up-part");
  expect(registry.requests.filter((request) => request.endsWith(".tgz"))).toEqual([]);
  world.commit(needing("greeting"));
  expect((await viewTry(world.app)).state).toBeNull();
  expect(await read((await world.start(world.app)).url)).toBe("greeting 1.0.0");
});

test.runIf(process.platform === "linux")(
  "with no sandbox, only the practice project runs without consent",
  async () => {
    const world = await createTrial({ "index.html": "Now" });
    vi.stubEnv("PATH", `${temporaryFolder({ bwrap: "#!/bin/sh\nexit 1\n" })}${path.delimiter}${process.env.PATH}`);
    world.startWorker();
    const { id: projectId } = must(await createProject({ kind: "starter", starter: "practice", name: "Practice" }));
    expect((await world.start(world.app, "failed")).problem.remedy).toBe("computer");
    must(await setUnconfinedConsent(world.app.projectId, true));
    await world.start(world.app);
    await vi.waitFor(async () => expect((await getProject(projectId)).state).toBe("ready"), { timeout: 30_000 });
    expect(await read((await world.start({ projectId, goalId: null })).url)).toContain("<h1>");
  },
);

test("a page is read as people type it, and is always one of the copy's", () => {
  const copy = "http://try-1.localhost:4000/";
  for (const typed of [
    "basket",
    " /basket ",
    "“/basket”",
    `${copy}basket`,
    "try-1.localhost:4000/basket",
    "http://localhost:4000/basket",
  ])
    expect(readPage(typed, copy).value).toBe("/basket");
  expect(["", "Home page", "/a b?c=1#/d"].map((typed) => readPage(typed, copy).value)).toEqual([
    "/",
    "/",
    "/a%20b?c=1#/d",
  ]);
  for (const typed of ["https://example.com/", "//example.com", "www.example.com", "http://", "x".repeat(301)])
    expect(readPage(typed, copy).ok, typed).toBe(false);
});
