import path from "node:path";
import { describe, expect, test } from "vitest";
import { findOwnerStrings, stringsIn } from "./support/wording/find-strings";
import { wordingFaults } from "./support/wording/judge-wording";
import { isOwnerFacingFile } from "./support/wording/scope";

describe("what the owner reads", () => {
  const strings = findOwnerStrings(path.resolve(import.meta.dirname, ".."));

  test("is at reading grade 8 or lower, with no jargon", () => {
    const faults = wordingFaults(strings);
    if (faults.length > 0) expect.fail(`Reword these (X stands for a value):\n${faults.join("\n")}\n`);
  });

  test.each([
    ["app/", 20],
    ["components/", 200],
    ["lib/wording/", 100],
    ["lib/owner/", 100],
    ["lib/policy/", 50],
    ["lib/gates/", 55],
    ["lib/engine/", 25],
    ["lib/git/", 25],
    ["lib/agents/", 10],
    ["lib/sandbox/", 10],
    ["lib/worker/", 10],
  ])("is found in %s: at least %i strings", (area, fewest) => {
    expect(strings.filter(({ file }) => file.startsWith(area)).length).toBeGreaterThanOrEqual(fewest);
  });
});

describe("the test itself", () => {
  const faultsIn = (source, file = "components/sample.tsx") =>
    wordingFaults(isOwnerFacingFile(file) ? stringsIn(file, source) : []);
  const [plain, jargon] = ["We saved your work for you.", "We merged your work for you."];
  const hard = "Verification necessitates additional authorisation immediately.";
  const hole = "$".concat("{name}");

  test.each([
    'const said = "TEXT";',
    'fail("Stop.", ready ? "TEXT" : other);',
    'const said = { stopped: () => ["TEXT"] };',
    `const said = \`${hole}: TEXT\`;`,
    'const said = name + ": TEXT";',
    `const page = html\`<style>p { margin: 0 }</style><p class="diff">TEXT</p><p>${hole}</p>\`;`,
    "<p>TEXT</p>;",
    "<>{name}: TEXT</>;",
    "<p>See: <strong>TEXT</strong></p>;",
    "<div><Icon /><span>TEXT</span></div>;",
    '<p>{ready && "TEXT"}</p>;',
    '<Field anything="TEXT" />;',
    '<input aria-label={"TEXT"} />;',
    'function GoalDetails() { return <Fold label="More">TEXT</Fold>; }',
  ])("catches jargon and a high grade in %s", (position) => {
    const faults = (text) => faultsIn(`\n${position.replaceAll("TEXT", text)}`);
    expect(faults(plain)).toEqual([]);
    expect(faults(jargon)).toEqual([expect.stringMatching(/^components\/sample.tsx:2 {2}jargon “merged” .*for you/)]);
    expect(faults(hard)).toEqual([expect.stringMatching(/:2 {2}grade \d\d.*Verification/)]);
  });

  test.each([
    'const tabs = ["Commits"];',
    "<b>diff</b>;",
    '<Tab label="repos" />;',
    'const said = count(3, "branch");',
    'const what = "its stack trace";',
    'const said = "Run it with --force to see the exit code.";',
  ])("catches jargon in a label or a part of a sentence: %s", (source) => {
    expect(faultsIn(source)).toEqual([expect.stringContaining("jargon")]);
  });

  test("grades a sentence whole, though markup or a plus sign splits it", () => {
    expect(faultsIn("<p>Verification necessitates <b>additional {n} authorisation</b> immediately.</p>;")).toHaveLength(
      1,
    );
    expect(
      faultsIn('const said = "Verification necessitates " + "additional authorisation immediately.";'),
    ).toHaveLength(1);
  });

  test("does not take a longer word for jargon", () => {
    expect(faultsIn("<p>The report is different. It is not a rapid click.</p>;")).toEqual([]);
  });

  test.each([
    ['fail("Stop.", "Go on.", { details: "TEXT" });'],
    ['const finding = { detail: "TEXT" };'],
    ['<Details text="TEXT" />;'],
    ['<Section title="Commands (advanced)"><p>TEXT</p></Section>;'],
    ['const noteForBuilder = "TEXT";'],
    ['throw new Error("TEXT");'],
    ['console.error("TEXT");'],
    ['<p className="TEXT" />;'],
    ['git(folder, ["commit", "-m", "TEXT"]);'],
    ['const query = "SELECT json FROM commits";'],
    ['const look = "border-accent background-accent hover:opacity-90 transition-opacity animate-appear";'],
    ['const step = { kind: "commit" };'],
    ['const said = "TEXT";', "lib/agents/roles/sample.ts"],
    ['const said = "TEXT";', "lib/agents/tools/sample.ts"],
    ['const said = "TEXT";', "lib/cli/sample.ts"],
    ['const said = "TEXT";', "lib/wording/sample.test.ts"],
  ])("leaves out %s %s", (source, file) => {
    expect(faultsIn(source.replace("TEXT", jargon), file)).toEqual([]);
  });

  test("reads what a tool says to the owner", () => {
    expect(faultsIn(`const stop = { cause: "${jargon}" };`, "lib/agents/tools/sample.ts")).toHaveLength(1);
  });
});
