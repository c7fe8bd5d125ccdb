import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { createClient } from "@libsql/client";
import { describe, expect, test, vi } from "vitest";
import { buildReport } from "../../lib/engine/report/report";
import { declineProposal } from "../../lib/owner/goals/decisions/answer-proposal";
import { resumeGoal } from "../../lib/owner/goals/resume-goal";
import { stopSharingFile } from "../../lib/owner/projects/change-project-settings";
import { saveMyChanges } from "../../lib/owner/projects/save-my-changes";
import { finish, write } from "../support/mock-model";
import { shop, shopSource, testFile, untestedShop, withDiscount } from "../support/shop";
import { approve, createWorld, must, pending, settle } from "../support/world";

describe("no git name or email, and a folder name with spaces and accents", () => {
  test.each([
    ["no git at all", false],
    ["git but no commit", true],
  ])("in a folder with %s", async (_, initialised) => {
    const world = await createWorld({
      name: "Mon café & thé",
      history: false,
      files: { ...untestedShop, ".env": "KEY=private\n" },
    });
    const globalSettings = path.join(world.root, "gitconfig");
    const settings = "[user]\n\tuseConfigOnly = true\n[commit]\n\tgpgSign = true\n";
    writeFileSync(globalSettings, settings);
    vi.stubEnv("GIT_CONFIG_GLOBAL", globalSettings);
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
    if (initialised) world.git("init", "--quiet");

    const goal = await approve(await world.run({ text: "会員は割引を受ける" }));

    expect(goal.state).toBe("accepted");
    expect(world.read("src/shop.js")).toBe(withDiscount());
    expect(readFileSync(globalSettings, "utf8")).toBe(settings);
    expect(world.read(".git/config")).not.toMatch(/\[user\]|hooksPath/);
    expect(world.git("log", "--all", "--format=", "--name-only")).not.toContain(".env");
  });
});

describe("the owner's folder has unsaved work", () => {
  const edited = "# Shop\r\nHalf a sentence, café";

  test("an edited, a staged and an untracked file survive run and accept, byte for byte", async () => {
    const world = await createWorld({ files: untestedShop });
    world.put({ "README.md": edited, "notes.txt": "\0mine", "staged.txt": "staged" });
    world.git("add", "staged.txt");
    world.put({
      ".git/hooks/post-merge": "#!/bin/sh\ntouch hook-ran\n",
      ".git/hooks/post-checkout": "#!/bin/sh\nexit 1\n",
    });
    for (const hook of ["post-merge", "post-checkout"]) chmodSync(path.join(world.folder, ".git/hooks", hook), 0o755);
    const state = () => [world.git("status", "--porcelain"), world.read("README.md"), world.read("notes.txt")];
    const before = state();

    const done = await world.run();
    expect(state()).toEqual(before);
    expect(world.read("src/shop.js")).toBe(shopSource);
    expect(buildReport(done).notChecked).toContain(
      "Your unsaved edits in three files were not part of what we checked.",
    );

    expect((await approve(done)).state).toBe("accepted");
    expect(state()).toEqual(before);
    expect(world.read("src/shop.js")).toBe(withDiscount());
  });

  test.each([
    ["an edited file", "src/shop.js", false],
    ["an untracked file", "test/check-1.test.js", false],
    ["an ignored file", "test/check-1.test.js", true],
  ])("work that would replace %s is not added, until that is out of the way", async (_, file, ignored) => {
    const world = await createWorld({ files: untestedShop });
    const done = await world.run();
    world.git("config", "merge.autoStash", "true");
    world.put({ [file]: edited, ".git/info/exclude": ignored ? file : "" });

    const refused = await approve(done);
    expect(refused).toMatchObject({ state: "blocked", landing: null });
    expect(refused.problem.cause).toContain(file);
    expect(world.read(file)).toBe(edited);

    rmSync(path.join(world.folder, file));
    world.git("checkout", "--", ".");
    must(await resumeGoal(done.id));
    expect((await settle(done.id)).state).toBe("accepted");
  });

  test("Save my changes first leaves out secrets, data and local settings", async () => {
    const world = await createWorld();
    const projectId = await world.project();
    const leftOut = [".env", "config.local.json", "data/shop.sqlite", "deploy.pem"];
    world.put({ "README.md": edited, "src/new [1].js": "", ".env.example": "KEY=", "node_modules/x/index.js": "" });
    world.put(Object.fromEntries(leftOut.map((file) => [file, "private"])));
    world.git("add", ".env");
    world.git("rm", "--quiet", "test/total.test.js");

    must(await saveMyChanges(projectId));

    expect(world.git("show", "--format=", "--name-status").split("\n")).toEqual([
      "A\t.env.example",
      "M\tREADME.md",
      "A\tsrc/new [1].js",
      "D\ttest/total.test.js",
    ]);
    expect(leftOut.map(world.read)).toEqual(leftOut.map(() => "private"));
  });
});

describe("the tests need an ignored settings file", () => {
  const files = {
    ...shop,
    ".gitignore": "settings.json\n.env.production\n",
    "test/settings.test.js": testFile("has its settings", '(await import("node:fs")).readFileSync("settings.json")'),
  };
  const privateFiles = { "settings.json": '{"mode":"test"}', ".env.production": "LIVE_KEY=1" };

  test("the baseline asks before any spend, and only that file is copied and never committed", async () => {
    const world = await createWorld({
      files,
      // A builder that stops ignoring the file still cannot get it committed.
      script: {
        implementer: [write("src/shop.js", withDiscount()), write(".gitignore", "!settings.json\n"), finish()],
      },
    });
    world.put(privateFiles);

    const waiting = await world.run();
    const copy = path.join(world.home, "work", waiting.id, "app");
    expect(waiting.state).toBe("waiting_user");
    expect(pending(waiting).subject).toEqual({ kind: "share-file", path: "settings.json" });
    expect(world.model.seen).toEqual([]);
    expect(existsSync(path.join(copy, "settings.json"))).toBe(false);

    const done = await approve(waiting);
    expect(done.state).toBe("done");
    expect(done.baseline.test.outcome).toBe("passed");
    expect(Object.keys(privateFiles).filter((file) => existsSync(path.join(copy, file)))).toEqual(["settings.json"]);
    expect(world.git("log", "--all", "--format=", "--name-only").split("\n")).not.toContain("settings.json");

    must(await stopSharingFile(done.projectId, "settings.json"));
    expect([existsSync(path.join(copy, "settings.json")), world.has("settings.json")]).toEqual([false, true]);
  });

  test("declining goes on without it, and the report says what that leaves unguarded", { tags: ["long"] }, async () => {
    const world = await createWorld({ files });
    world.put(privateFiles);
    const waiting = await world.run();
    must(await declineProposal(pending(waiting).id));

    const done = await settle(waiting.id);
    expect(done.state).toBe("done");
    expect(readdirSync(path.join(world.home, "work", done.id, "app"))).not.toContain("settings.json");
    expect(buildReport(done).notChecked.join(" ")).toContain("one test that failed before this work");
  });
});

test("a builder's test that empties the database leaves the owner's rows", async () => {
  // With no files named, Node 20 would look through every folder, and trip over the link below.
  const manifest = JSON.stringify({ type: "module", scripts: { test: "node --test test/*.test.js" } });
  const world = await createWorld({ files: { ...shop, "package.json": manifest, ".gitignore": "*.db\n" } });
  const database = path.join(world.folder, "data", "shop.db");
  mkdirSync(path.dirname(database));
  const client = createClient({ url: `file:${database}` });
  await client.executeMultiple("CREATE TABLE orders (id); INSERT INTO orders VALUES (1), (2), (3);");
  client.close();
  // By its usual path, by its full path, and through a link that the owner committed.
  symlinkSync(database, path.join(world.folder, "data", "link"));
  world.commit({});
  const paths = JSON.stringify(["data/shop.db", database, "data/link"]);
  const wipe = `for (const file of ${paths}) await (await import("node:fs/promises")).writeFile(file, "").catch(() => {})`;
  world.model.script.implementer = [
    write("test/reset.test.js", testFile("starts from no orders", wipe)),
    ["run_command", { command: "npm test" }],
    write("data/link", ""),
    write("src/shop.js", withDiscount()),
    finish(),
  ];

  const goal = await approve(await world.run());

  expect(goal.lastKept.test.tests).toContainEqual(
    expect.objectContaining({ name: "starts from no orders", status: "passed" }),
  );
  const reopened = createClient({ url: `file:${database}` });
  expect((await reopened.execute("SELECT id FROM orders")).rows.map(({ id }) => id)).toEqual([1, 2, 3]);
  reopened.close();
});
