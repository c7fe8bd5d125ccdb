import { readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { inPackage } from "../../lib/store/paths";
import { bin } from "../support/launch-wheelhouse";
import { temporaryFolder } from "../support/temporary-folder";

function wheelhouse(args, env = {}) {
  const cwd = temporaryFolder();
  return execa(process.execPath, [bin, ...args], { cwd, env: { WHEELHOUSE_HOME: "home", ...env }, reject: false });
}

async function doctor(env) {
  const { exitCode, stdout } = await wheelhouse(["doctor", "--json"], env);
  const { requirements, ...rest } = JSON.parse(stdout);
  return { exitCode, ...rest, ...Object.fromEntries(requirements.map((each) => [each.id, each])) };
}

test("--version and --help answer from any folder", async () => {
  const { version } = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));
  expect(await wheelhouse(["--version"])).toMatchObject({ exitCode: 0, stdout: version });
  expect(await wheelhouse(["run", "--help"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("--goal") });
});

test.each([
  [["sail"], 'Wheelhouse has no command "sail".'],
  [["doctor", "--loud"], "This command has no option --loud."],
  [["doctor", "now"], 'This command did not expect "now".'],
  [["run", ".", "--goal"], "--goal needs a value."],
])("%j is bad input: one JSON object with --json, one line without", async (args, cause) => {
  const json = await wheelhouse([...args, "--json"]);
  expect(json.exitCode).toBe(2);
  expect(JSON.parse(json.stdout)).toEqual({ error: { cause, next: expect.stringContaining("--help") } });

  const plain = await wheelhouse(args);
  expect(plain).toMatchObject({ exitCode: 2, stdout: "", stderr: `${cause} ${JSON.parse(json.stdout).error.next}` });
});

test.each(["abc", "70000", "1.5", ""])("--port %j is refused", async (port) => {
  expect(await wheelhouse(["--port", port])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is not a port number"),
  });
});

test("doctor finds the computer that runs these tests ready, with no builder yet", async () => {
  expect(await doctor()).toMatchObject({ exitCode: 0, ready: true, builder: null, browser: { present: true } });
});

test("a missing browser gets a fix, and does not stand in the way", async () => {
  expect(await doctor({ WHEELHOUSE_BROWSER: "no-such-browser" })).toMatchObject({
    exitCode: 0,
    browser: { present: false, fix: { sentence: expect.stringContaining("WHEELHOUSE_BROWSER") } },
  });
});

test("a git that hangs, with no other behind it, is reported in seconds, with one fix", async () => {
  const shims = temporaryFolder({ git: "#!/bin/sh\n/bin/sleep 600\n" });
  expect(await doctor({ PATH: `${shims}/dead:${shims}` })).toMatchObject({
    exitCode: 1,
    git: { present: false, fix: { sentence: "Install Git, then check again." } },
  });
});

test("a git that is too old is told from one that is missing", async () => {
  const shims = temporaryFolder({ git: "#!/bin/sh\necho git version 2.9.5\n" });
  const { git } = await doctor({ PATH: `${shims}:${process.env.PATH}` });
  expect(git).toMatchObject({ present: false, sentence: expect.stringContaining("2.9.5 is too old") });
});

test("a home that cannot be written is named by doctor and by the launcher", async () => {
  const env = { WHEELHOUSE_HOME: `${temporaryFolder({ file: "" })}/file/home` };
  const cause = expect.stringContaining(`cannot save its data in ${env.WHEELHOUSE_HOME}`);
  expect(await wheelhouse(["doctor"], env)).toMatchObject({ exitCode: 1, stdout: cause });
  expect(await wheelhouse(["--port", "0", "--no-open"], env)).toMatchObject({ exitCode: 2, stderr: cause });
});

test("doctor does not call a computer ready when its data cannot be opened", async () => {
  const home = temporaryFolder({ "wheelhouse.db": "Not a database at all, though long enough to hold a header." });
  expect(await doctor({ WHEELHOUSE_HOME: home })).toMatchObject({ exitCode: 1, home: { present: false } });
});
