import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { cycle, git, repositoryOf, write } from "../../lib/check-up/fixtures/make-folder";
import { readCheckFlags } from "../../lib/cli/check-flags";
import { printableJson } from "../../lib/cli/results/check-printable";
import { checkReport } from "../../lib/cli/results/check-report";
import { checkResult } from "../../lib/cli/results/check-result";
import { sarif } from "../../lib/cli/results/sarif";
import { openHistory } from "../measures/replay/open-history";
import { replay } from "../measures/replay/replay";
import { alarmsOf, tally } from "../measures/replay/tally";
import { bin } from "../support/launch-wheelhouse";
import { temporaryFolder } from "../support/temporary-folder";

async function check(...args) {
  const home = path.join(temporaryFolder(), "home");
  const run = await execa(process.execPath, [bin, "check", ...args], { env: { WHEELHOUSE_HOME: home }, reject: false });
  expect(existsSync(home)).toBe(false);
  return { exitCode: run.exitCode, ...JSON.parse(run.stdout) };
}

test("a new fault blocks, an old one passes, and a version that is not there is bad input", async () => {
  const folder = path.join(repositoryOf({ "web/index.js": "" }, cycle("web/my src/")), "web");
  const [added, old, missing] = await Promise.all([
    check(folder, "--base", "HEAD~1", "--only", "Cycles,", "proof", "--json"),
    check(folder, "--base", "HEAD", "--only", "cycles", "--format", "json"),
    check(folder, "--base", "nowhere", "--json"),
  ]);
  const findings = [{ file: expect.stringMatching(/^my src\/[ab]\.js$/), line: 1 }];
  const gates = [{ id: "cycles", status: "fail", findings }, { status: "not-applicable" }];
  expect(added).toMatchObject({ exitCode: 1, verdict: "blocked", gates });
  expect(old).toMatchObject({ exitCode: 0, verdict: "pass" });
  expect(missing).toMatchObject({ exitCode: 2, error: { cause: expect.stringContaining("nowhere") } });
});

test("an answer far larger than a pipe arrives whole, with paths from the top of the repository", async () => {
  const folder = path.join(write(repositoryOf(), { "my web/package.json": "{}" }), "my web");
  for (let number = 0; number < 400; number++) symlinkSync("../../outside", path.join(folder, `${number}.js`));
  const { exitCode, runs } = await check(folder, "--only", "complexity", "--format", "sarif");
  const notes = runs[0].invocations[0].toolExecutionNotifications;
  expect([exitCode, runs[0].properties.verdict, notes.length]).toEqual([1, "incomplete", 400]);
  expect(notes[0].locations[0].physicalLocation.artifactLocation.uri).toBe("my%20web/0.js");
});

test.each([
  [[], "takes one folder"],
  [["package.json"], "is a file"],
  [[".", "--only", "looks"], 'no gate "looks"'],
  [[".", "--only", " , "], "at least one gate"],
  [[".", "--base", "--output=x"], "begins with a dash"],
  [[".", "--base", "--json"], "--base needs a value"],
  [[".", "--format", "xml"], 'no format "xml"'],
  [[".", "--semgrep-rules", "nowhere.yml"], "no Semgrep rules"],
])("%j is refused", async (args, cause) => {
  expect((await readCheckFlags(args)).problem.cause).toContain(cause);
});

test("gate ids are read in any letter case, and with spaces", async () => {
  const { value } = await readCheckFlags([".", "--only", " Dead Code , LINT tests", "--only", "build"]);
  expect(value.request.only).toEqual(["dead-code", "lint", "tests", "build"]);
});

const finding = {
  file: "a #1.js",
  line: 3,
  rule: "odd#1",
  headline: "Bad\x1b[2J\x9b\u202e\r.",
  detail: "a[0] {x}\x07",
};
const gate = (id, status, findings = [], blocking = true) => ({
  ...{ id, status, findings, blocking, leftOut: [] },
  ...{ title: `About ${id}`, why: "It matters.", fix: "Mend it.", headline: "So it went." },
});
const mixed = checkResult([
  gate("lint", "pass"),
  gate("tests", "could-not-check"),
  gate("secrets", "fail", [finding, finding, { ...finding, file: null, standing: "minor" }]),
]);

test("only a blocking gate that could not check makes it incomplete", () => {
  const verdicts = [true, false].map(
    (blocking) => checkResult([gate("lint", "could-not-check", [], blocking)]).verdict,
  );
  expect([mixed.verdict, ...verdicts]).toEqual(["blocked", "incomplete", "pass"]);
});

test("the report puts failures first, and nothing in it steers the terminal", () => {
  const report = checkReport(mixed);
  expect(report).toMatch(/^Blocked.*About secrets.*It matters.*a #1\.js, line 3.*Mend it.*About tests.*About lint/s);
  for (const text of [report, printableJson(mixed)]) expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
  expect(JSON.parse(printableJson(mixed))).toEqual(mixed);
});

test("in SARIF each result has a place and a fingerprint of its own that outlives a move", () => {
  const runOf = (result) => sarif(result, { version: "1.0.0", prefix: "", anchor: "package.json" }).runs[0];
  const { results, invocations, tool } = runOf(mixed);
  const places = results.map(({ level, locations }) => [level, locations[0].physicalLocation.artifactLocation.uri]);
  expect(places).toEqual([
    ["error", "a%20%231.js"],
    ["error", "a%20%231.js"],
    ["warning", "package.json"],
  ]);
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(["secrets/odd"]);
  expect(new Set(results.map((each) => each.partialFingerprints.primaryLocationLineHash)).size).toBe(3);
  expect(invocations).toMatchObject([{ executionSuccessful: false, toolExecutionNotifications: [{ level: "error" }] }]);

  const many = runOf(checkResult([gate("secrets", "fail", Array(5002).fill({ ...finding, line: 90 }))]));
  expect(many.results[0].partialFingerprints).toEqual(results[0].partialFingerprints);
  expect(many.results.length).toBe(5000);
  expect(many.invocations[0].toolExecutionNotifications[0].message.text).toContain("2 more results");
});

test("the replay of a bare repository judges each commit that changes code against its parent", async () => {
  const folder = repositoryOf(
    { "index.html": "" },
    cycle(),
    { "README.md": "a" },
    { "a.js": 'import "./b.js"; // A\n' },
  );
  git(folder, "clone", "--bare", ".", "../bare");
  const root = temporaryFolder();
  const history = await openHistory(path.join(folder, "../bare"), 100, root);
  const { value } = await replay(history.value, { root, signal: new AbortController().signal, onCommit() {} });
  expect(tally(value)).toMatchObject({ commits: 2, stopped: 1, forOwnerOnly: 0, gates: { cycles: { stopped: 1 } } });
  expect(value.flatMap(alarmsOf)).toContainEqual(
    expect.objectContaining({ gate: "cycles", subject: "Edit a.js, b.js" }),
  );
});
