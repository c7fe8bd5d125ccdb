import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startMockRegistry } from "../../e2e/support/mock-registry";
import { temporaryFolder } from "../../e2e/support/temporary-folder";
import { readChange } from "../analysis/code/change";
import { noGateSettings } from "../domain/gates/gate-settings";
import { noCommands } from "../domain/projects/commands";
import { readVersions } from "../git/folder/read-versions";
import { checkFolder } from "./check-folder";
import { git, repositoryOf, stampOf, write } from "./fixtures/make-folder";
import { runInCopies } from "./run-in-copies";

async function changeIn(folder, base) {
  const { old, now } = (await readVersions({ folder, base }, temporaryFolder())).value;
  const { files, leftOut } = await readChange(old, now);
  return { paths: files.map(({ path, after }) => (after ? path : `-${path}`)), leftOut };
}

async function check(folder, request) {
  const checked = await checkFolder({ folder, settings: noGateSettings, ...request });
  return checked.ok ? Object.fromEntries(checked.value.map((verdict) => [verdict.id, verdict])) : checked.problem;
}

const running = (test, install = null) => ({ ...noCommands, test, install });

test("files count as they stand, and ignored ones only if tracked", async () => {
  const folder = repositoryOf({ ".gitignore": "*.log", "kept.log": "a", "same.js": "a", "gone.js": "a", "é.js": "a" });
  git(folder, "update-index", "--assume-unchanged", "é.js");
  write(folder, {
    "kept.log": "b",
    "new.log": "b",
    "gone.js": null,
    "é.js": "b",
    "new.js": "b",
    "node_modules/a.js": "",
  });
  expect((await changeIn(folder, "HEAD")).paths).toEqual(["-gone.js", "kept.log", "new.js", "é.js"]);
});

test("an edit that keeps a file's size and date is seen", async () => {
  const folder = write(repositoryOf(), { "a.js": "a" });
  utimesSync(path.join(folder, "a.js"), 1000, 1000);
  git(folder, "add", "a.js");
  git(folder, "commit", "--message", "Add");
  expect((await changeIn(folder, "HEAD")).paths).toEqual([]);
  utimesSync(path.join(write(folder, { "a.js": "b" }), "a.js"), 1000, 1000);
  expect((await changeIn(folder, "HEAD")).paths).toEqual(["a.js"]);
});

test("a subfolder, a worktree, a sparse checkout, and a folder that its repository ignores", async () => {
  const folder = repositoryOf({ ".gitignore": "scratch", "web/a.js": "a", "web/b.js": "a", "api/a.js": "a" });
  git(folder, "worktree", "add", "../other");
  const other = path.join(folder, "../other");
  git(other, "sparse-checkout", "set", "web");
  expect((await changeIn(write(other, { "web/b.js": "b" }), "HEAD")).paths).toEqual(["web/b.js"]);
  write(folder, { "web/a.js": "b", "api/a.js": "b", "fresh/a.js": "b", "scratch/a.js": "b" });
  for (const [name, base] of [["web", "HEAD"], ["fresh", "HEAD"], ["scratch"]])
    expect((await changeIn(path.join(folder, name), base)).paths).toEqual(["a.js"]);
});

test("with no repository or no commit, and with another repository inside", async () => {
  const files = { ".gitignore": "out", "out/a.js": "a", "web/a.js": "a" };
  for (const folder of [temporaryFolder(files), write(repositoryOf(), files)]) {
    git(path.join(folder, "web"), "init");
    expect((await changeIn(folder)).paths).toEqual([".gitignore", "web/a.js"]);
    expect((await check(folder, { base: "HEAD" })).cause).toContain("no saved version");
  }
});

test("links out and huge files are named and not read, and a pipe is passed over", async () => {
  const outside = temporaryFolder({ "a.js": "private" });
  const folder = write(repositoryOf({ "src/a.js": "a", "pipe.js": "a" }), {
    src: null,
    "pipe.js": null,
    "huge.js": "",
  });
  symlinkSync(outside, path.join(folder, "src"));
  execFileSync("mkfifo", [path.join(folder, "pipe.js")]);
  truncateSync(path.join(folder, "huge.js"), 3e9);
  expect(await changeIn(folder, "HEAD")).toEqual({
    paths: ["-pipe.js", "-src/a.js"],
    leftOut: [
      { file: "huge.js", reason: "too-large" },
      { file: "src", reason: "link" },
    ],
  });
});

test.skipIf(process.getuid() === 0)("what cannot be opened is named", async () => {
  const folder = temporaryFolder({ "a.js": "a", "shut/b.js": "b" });
  for (const name of ["a.js", "shut"]) chmodSync(path.join(folder, name), 0);
  const { leftOut } = await changeIn(folder).finally(() => chmodSync(path.join(folder, "shut"), 0o700));
  expect(leftOut).toEqual(["a.js", "shut"].map((file) => ({ file, reason: "unreadable" })));
});

test("the old scripts judge, in copies; the folder is unchanged and its git settings run nothing", async () => {
  const manifest = (test) => JSON.stringify({ scripts: { test } });
  const script = (status) => `#!/bin/sh\ntouch left-behind\nexit ${status}\n`;
  const folder = repositoryOf({
    "package.json": manifest("./t.sh"),
    "t.sh": script(0),
    ".gitattributes": "* filter=x",
  });
  const mark = path.join(temporaryFolder(), "ran");
  for (const name of ["core.fsmonitor", "filter.x.clean", "filter.x.smudge"])
    git(folder, "config", name, `touch ${mark}`);
  const stamp = stampOf(write(folder, { "package.json": manifest("true"), "t.sh": script(1) }));
  expect((await check(folder, { base: "HEAD", only: ["tests"] })).tests.status).toBe("fail");
  expect(stampOf(folder)).toEqual(stamp);
  expect(existsSync(mark)).toBe(false);
});

test("a partial clone is not filled in", async () => {
  const origin = repositoryOf({ "a.js": "a" }, { "a.js": "b" });
  git(origin, "config", "uploadpack.allowFilter", "true");
  git(origin, "clone", "--filter=blob:none", `file://${origin}`, "../clone");
  const folder = path.join(origin, "../clone");
  const stamp = stampOf(folder);
  expect((await check(folder, { base: "HEAD~1" })).cause).toContain("is not on this computer");
  expect(stampOf(folder)).toEqual(stamp);
});

test("a doubtful package holds back a change's install, and only a missing one a check-up's", async () => {
  const registry = await startMockRegistry({ npm: { "fresh-part": { "1.0.0": { daysOld: 1 } } } });
  const needing = (name) => ({ "package.json": JSON.stringify({ dependencies: { [name]: "1.0.0" } }) });
  const folder = write(repositoryOf({ "package.json": "{}" }), needing("fresh-part"));
  const request = { project: { commands: running("test -f installed", "touch installed") }, only: ["tests"] };

  const held = { status: "could-not-check", headline: expect.stringContaining("may not be safe") };
  expect((await check(folder, { ...request, base: "HEAD" })).tests).toMatchObject(held);
  expect((await check(folder, request)).tests.status).toBe("pass");
  const alone = await check(folder, { ...request, base: "HEAD", only: ["test-integrity"] });
  expect(alone["test-integrity"].status).toMatch(/pass|not-applicable/);
  expect((await check(write(folder, needing("made-up-part")), request)).tests).toMatchObject(held);

  registry.options.state = "down";
  const { tests } = await check(write(folder, needing("other-part")), { ...request, base: "HEAD" });
  expect(tests.headline).toContain("We could not check");
});

test("with no sandbox, the project's commands run only by consent", async () => {
  const folder = temporaryFolder({ "a.js": "" });
  const mark = path.join(temporaryFolder(), "ran");
  for (const unconfinedConsent of [false, true]) {
    const [request, root] = [
      { folder, project: { commands: running(`touch ${mark}`) }, unconfinedConsent },
      temporaryFolder(),
    ];
    const versions = (await readVersions(request, root)).value;
    const results = await runInCopies({ request, root, versions, confined: false }, []).commands();
    expect([results.ok, existsSync(mark)]).toEqual([unconfinedConsent, unconfinedConsent]);
  }
});

test("static gates copy nothing, and a check that is stopped leaves nothing", async () => {
  const [folder, temporary] = [temporaryFolder({ "a.js": "" }), temporaryFolder()];
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  const holds = (ending) => readdirSync(temporary, { recursive: true }).some((name) => name.endsWith(ending));
  const copied = [];
  await check(folder, { only: ["cycles"], onProgress: () => copied.push(holds("a.js")) });
  expect(copied).toEqual([false]);

  const stop = new AbortController();
  const stopped = check(folder, {
    project: { commands: running("touch begun; sleep 60") },
    only: ["tests"],
    signal: stop.signal,
  });
  await vi.waitUntil(() => holds("begun"), 30_000);
  stop.abort();
  expect((await stopped).cause).toContain("was stopped");
  expect(readdirSync(temporary)).toEqual([]);
});
