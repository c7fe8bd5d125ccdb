import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execaSync } from "execa";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../browser/find-browser";
import { writeFiles } from "../sandbox/fixtures/make-sandbox";
import { isRunning, must } from "./app/fixtures/apps";
import { guestBook } from "./fixtures/guest-book";
import { openCheckout } from "./open-checkout";
import { plainSettings } from "./order-for";

/** Fails on anything that JSON would lose or change, such as a function, a buffer, a date or a map. */
function travel(value) {
  const arrived = JSON.parse(JSON.stringify({ value })).value;
  expect(arrived).toEqual(value);
  return arrived;
}

/** As if the checkout were on another machine: its order, and every argument and result, go through JSON. */
function openThroughJson(order) {
  const { files, history, ...calls } = openCheckout(travel(order));
  const entries = Object.entries(calls).map(([name, member]) => [
    name,
    typeof member === "function" ? async (...args) => travel(await member(...travel(args))) : travel(member),
  ]);
  return { ...Object.fromEntries(entries), files, history };
}

// Each test goes on from the one before, as a goal's steps do.
describe("the contract of a checkout, through a JSON round trip", () => {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "wheelhouse-contract-")));
  const folder = path.join(root, "owners");
  const git = (...args) =>
    execaSync("git", ["-c", "user.name=Owner", "-c", "user.email=owner@example.com", ...args], { cwd: folder }).stdout;
  const project = { ...plainSettings(folder), sharedFiles: [".env"] };
  const order = { project, root: path.join(root, "copy"), cache: path.join(root, "cache"), confined: true };
  let checkout = openThroughJson(order);
  const guests = "node -e \"require('./api/guests').list().then((names) => console.log(names.join()))\"";
  const addGuest = "node -e \"require('./api/guests').add()\"";
  let commit;

  beforeAll(() => {
    writeFiles(folder, {
      ...guestBook,
      ".env": "DATABASE_URL=postgres://live:secret@db.example.test/shop\nTHEME=dark\n",
    });
    git("init", "--quiet");
    git("add", "--all");
    git("commit", "--quiet", "--message", "First");
    commit = git("rev-parse", "HEAD");
  });
  afterAll(async () => {
    await checkout.close();
    rmSync(root, { recursive: true, force: true });
  });

  test("it is laid out from a commit, with a shared file less what that says of the live database", async () => {
    must(await checkout.create({ kind: "linked", commit }));
    expect(readFileSync(path.join(checkout.folder, ".env"), "utf8").trim()).toBe("THEME=dark");
    expect(await checkout.spec()).toMatchObject({
      parts: [{ folder: "web", hasPages: true }, { folder: "api" }],
      services: [{ kind: "postgres" }],
      settings: [
        { name: "DATABASE_URL", source: "service" },
        { name: "SESSION_SECRET", source: "placeholder" },
      ],
    });
  });

  test("it installs each part, and knows a whole install from a spoilt one", async () => {
    expect(await checkout.isInstalled()).toBe(false);
    must(await checkout.install());
    expect(await checkout.isInstalled()).toBe(true);
    await checkout.run({ command: "mv api/node_modules/pg aside" });
    expect(await checkout.isInstalled()).toBe(false);
    await checkout.run({ command: "mv aside api/node_modules/pg" });
  });

  test("commands share the migrated database, while each check and test run starts from fresh data", async () => {
    must(await checkout.prepareData());
    await checkout.run({ command: addGuest });
    expect((await checkout.run({ command: guests })).output).toBe("Ada,Ben\n");
    expect(await checkout.runCheck(["sh", "-c", `test "$(${guests})" = Ada && ${addGuest}`])).toMatchObject({
      outcome: "green",
    });
    expect(await checkout.runCommands(["test", "lint"])).toMatchObject([
      {
        part: 1,
        name: "test",
        result: { outcome: "passed", tests: [{ file: "api/guests.test.js", status: "passed" }] },
      },
    ]);
    expect((await checkout.run({ command: guests, profile: "tool" })).output).toContain("ECONNREFUSED");
  });

  test("a page reaches the other part at the port that its code names, and each visit has fresh data", async () => {
    const steps = ["Open /", 'See "1 guests"', 'Click "Sign"', 'See "2 guests"'];
    for (let visit = 0; visit < 2; visit++)
      expect(must(await checkout.visit("steps", { steps }))).toMatchObject({
        outcome: "green",
        picture: { mediaType: "image/jpeg" },
      });
    expect(must(await checkout.visit("first-page", null))).toMatchObject({ state: "shows", errors: [] });
    expect(must(await checkout.visit("survey", { pages: ["/"], followLinks: false, most: 1 })).measured).toEqual(["/"]);
    expect(must(must(await checkout.visit("photographs", ["/"])))).toHaveLength(2);
  });

  test("the same holds in the owner's own browser, where the parts share their cookies", async () => {
    const browser = await chromium.launch({ executablePath: (await findBrowser()).path, args: ["--disable-gpu"] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(must(await checkout.start()).url);
    await page.getByText("1 guests").waitFor();
    await page.getByRole("button").click();
    await page.getByText("2 guests").waitFor();
    await page.reload();
    await page.getByText("2 guests").waitFor();
    // The other is ours, by which a preview knows that this browser has had its sample data.
    expect(await page.evaluate("document.cookie")).toMatch(/^wheelhouse-\w+=\w+; seen=1$/);
    await checkout.stop();
    expect(await checkout.ended()).toBe("The preview was closed.");
  });

  test("a snapshot holds the edits and no private file, and the tables follow the version", async () => {
    writeFiles(checkout.folder, { "api/migrations/002.sql": "insert into guests values ('Cy');\n" });
    expect((await checkout.run({ command: guests })).output).toBe("Ada,Cy\n");
    const tree = await checkout.snapshot();
    expect(git("diff", "--name-only", commit, tree)).toBe("api/migrations/002.sql");
    for (const [version, names] of [
      [tree, "Ada,Cy"],
      [commit, "Ada"],
    ]) {
      await checkout.reset(commit, version);
      expect((await checkout.runCheck(["sh", "-c", `test "$(${guests})" = ${names}`])).outcome).toBe("green");
    }
  });

  test("a part that will not start, and a migration that fails, are each named", async () => {
    // As in a goal, where a migration that the work adds is forgiven nothing.
    await checkout.close();
    checkout = openThroughJson({ ...order, frozen: await checkout.spec() });
    const withFiles = async (files) => {
      await checkout.reset(commit);
      writeFiles(checkout.folder, files);
      await checkout.reset(commit, await checkout.snapshot());
      return (await checkout.visit("first-page", null)).problem.cause;
    };
    expect(await withFiles({ "api/guests.js": "require('pg'); }" })).toMatch(
      /^The .* in “api” stopped before it was ready\. There is a mistake in its code\.$/,
    );
    expect(await withFiles({ "api/migrations/002.sql": "alter table guests add age nonsense;" })).toMatch(
      /002\.sql.*nonsense/,
    );
    expect(await checkout.upset()).toBe(null);
  });

  test("a database that dies is no fault of the check's, and removing the checkout leaves nothing", async () => {
    await checkout.reset(commit);
    const kill = `node -e "new (require('./api/node_modules/pg').Pool)({ connectionString: process.env.DATABASE_URL }).query(process.argv[1])" "$0"; sleep 2; false`;
    const sql = "copy (select 1) to program 'kill -9 $(head -1 postmaster.pid)'";
    expect(await checkout.runCheck(["sh", "-c", kill, sql])).toMatchObject({
      outcome: "could-not-check",
      cause: "The app's test database stopped.",
    });
    expect((await checkout.upset()).cause).toBe("The app's test database stopped.");

    await checkout.remove();
    expect([existsSync(order.root), isRunning(order.root), git("worktree", "list").split("\n").length]).toEqual([
      false,
      false,
      1,
    ]);
  });

  test("a release's checkout gets no stand-in, placeholder or private file", async () => {
    const release = openThroughJson({ ...order, isForRelease: true });
    must(await release.create({ kind: "apart", commit }));
    const command = 'echo "$DATABASE_URL|$SESSION_SECRET|$(cat .env 2>/dev/null)"';
    expect((await release.run({ command })).output).toBe("||\n");
    expect((await release.run({ command, profile: "install" })).output).toMatch(/^postgresql:.*@localhost.*\|\|\n$/);
    expect(existsSync(path.join(order.root, "services"))).toBe(false);
  });
});
