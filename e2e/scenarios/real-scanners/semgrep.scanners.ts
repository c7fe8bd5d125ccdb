import path from "node:path";
import { expect, test } from "vitest";
import { places, withScanner } from "../../../lib/gates/scanners/fixtures/with-scanner";
import { temporaryFolder } from "../../support/temporary-folder";

const scan = withScanner("semgrep");
const rule = (id, severity, pattern) =>
  `rules:\n- { id: ${id}, languages: [python], severity: ${severity}, message: "Do not pass $X", pattern: "${pattern}" }\n`;
const named = (files = { "a.yml": rule("no-launch", "ERROR", "launch($X)") }, file = "") => ({
  settings: { layers: [], semgrepRules: [path.join(temporaryFolder(files), file)] },
});

test("only new matches count, whatever is ignored, and the matched code is not copied", async () => {
  const rules = named({
    "a.yml": rule("no-launch", "ERROR", "launch($X)"),
    "b.yml": rule("no-wait", "WARNING", "wait($X)"),
  });
  const edits = {
    "old.py": "\nlaunch( 'a' )\n",
    "build/a.py": 'launch("opensesame")  # nosemgrep\nwait(1)\n',
    "tests/a.py": "launch(2)\n",
    ".semgrepignore": "*.py\n",
    "build/.semgrepignore": "*.py\n",
    ".gitignore": "*.py\n",
  };
  const judgement = await scan({ "old.py": 'launch("a")\n' }, edits, rules);
  expect(judgement.status).toBe("fail");
  expect(places(judgement).sort()).toEqual(["build/a.py:1", "build/a.py:2 minor", "tests/a.py:1 minor"]);
  expect(judgement.findings[0].detail).toContain("Semgrep (no-launch) at build/a.py:1: Do not pass $X");
  expect(JSON.stringify(judgement)).not.toContain("opensesame");
});

test("a pass names it, and counts only the files that the rules are for", async () => {
  const rules = named(undefined, "a.yml");
  const judgement = await scan({}, { "a.py": "print(1)\n", "a.md": "launch(1)\n" }, rules);
  expect(judgement).toMatchObject({ status: "pass", headline: "We found nothing. We used Semgrep too, on one file." });
});

test("a file that it cannot read is no pass, and stops the work only when that is new", async () => {
  const broken = "def (:\n launch(1\n";
  expect(await scan({}, { "a.py": broken }, named())).toMatchObject({
    status: "could-not-check",
    headline: "Semgrep could not read all of “a.py”.",
  });
  expect((await scan({ "a.py": broken }, { "a.py": `x = 1\n${broken}` }, named())).status).toBe("warn");
});

test.each([
  ["not a list of rules", { "a.yml": "rules: [" }],
  ["a bad pattern", { "a.yml": rule("bad", "ERROR", "def (((") }],
  ["an empty folder", {}],
])("faulty rules are said to be so: %s", async (_, files) => {
  expect(await scan({}, { "a.py": "def launch(): pass\n" }, named(files))).toMatchObject({
    status: "could-not-check",
    headline: "Semgrep could not use the rules that you named.",
  });
});
