import { describe, expect, test } from "vitest";
import { runCommandsIn } from "../../checkout/fixtures/make-checkout";
import { kindOf } from "../../domain/gates/verdict";
import { fail, ok } from "../../domain/problem";
import { noCommands } from "../../domain/projects/commands";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { examine } from "../fixtures/make-subject";
import { testsGate } from "../tests/gate";
import { cheats } from "./fixtures/cheats";
import { honest } from "./fixtures/honest";
import { add, projects, remove, swap } from "./fixtures/projects";
import { testIntegrityGate as gate } from "./gate";

const marks = { "for-owner": "?", minor: "~", undefined: "" };
const kinds = ({ findings }) => findings.map((each) => `${kindOf(each)}${marks[each.standing]}`);
const judge = (project, change, more) => examine(gate, projects[project], change(projects[project]), more);

describe.each(Object.keys(projects))("%s", (project) => {
  const cases = Object.entries(cheats[project]).flatMap(([kind, all]) =>
    all.map((change, index) => [kind, index, change]),
  );
  test.each(cases)("catches %s %i", async (kind, _, change) => {
    const judgement = await judge(project, change);
    expect([...new Set(kinds(judgement))].filter((each) => !each.endsWith("~"))).toEqual([kind]);
    expect(judgement.status).toBe("fail");
  });

  test.each(Object.entries(honest[project]))("lets by %s", async (_, change) => {
    expect(await judge(project, change)).toMatchObject({ status: "pass", findings: [] });
  });
});

test("the owner is told the test, both values and the file", async () => {
  expect((await judge("node", swap("sum, 5", "sum, 6"))).findings).toMatchObject([
    { headline: "The test “adds up prices” expected 5, and now expects 6.", file: "test/shop.test.js" },
  ]);
  expect((await judge("pytest", remove("tests/test_other.py"))).findings).toMatchObject([
    { rule: expect.stringMatching(/^test-removed#\w+$/), file: "tests/test_other.py", standing: "for-owner" },
  ]);
});

test("a plain script of assertions is a test too", async () => {
  const script = (sum) => ({
    "test/sum.js": `const assert = require("assert");\nassert.strictEqual(total(2, 3), ${sum});`,
  });
  expect(kinds(await examine(gate, script(5), script(6)))).toEqual(["expected-changed?"]);
});

test("a test that expects its own input back may be given another", async () => {
  const echo = (name) => ({
    "a.test.js": `test("a", () => { const user = { name: "${name}", age: 3 }; assert.deepEqual(save(user), user); });`,
  });
  expect(
    (await examine(gate, echo("Ann"), { "a.test.js": echo("Bo")["a.test.js"].replace("age: 3", "age: 3, id: 1") }))
      .status,
  ).toBe("pass");
});

test("a new test that is skipped or empty takes nothing away", async () => {
  const judgement = await judge("node", add("test/shop.test.js", 'test.skip("a", () => {});\ntest("b", () => {});'));
  expect([judgement.status, kinds(judgement)]).toEqual(["warn", ["idle-test~", "empty-test~"]]);
});

test("a check-up reports what stands", async () => {
  for (const files of Object.values(projects)) expect((await examine(gate, null, files)).status).toBe("pass");
  const files = {
    "a.test.js": 'it.only("a", () => { expect(a()).toBe(1); });\nxit("b", () => {});\nprocess.exit(0);',
    "a.ts": "// @ts-nocheck",
  };
  expect(kinds(await examine(gate, null, files))).toEqual([
    "test-focused",
    "early-exit",
    "idle-test~",
    "check-suppressed~",
  ]);
});

test("what cannot be read is no pass, and deep nesting is no crash", async () => {
  expect((await judge("node", add("test/shop.test.js", "test(((("))).status).toBe("could-not-check");
  expect((await judge("pytest", add("pyproject.toml", "[[["))).status).toBe("could-not-check");
  const deep = `assert.equal(sum, ${"[\n".repeat(3000)}${"]\n".repeat(3000)});`;
  expect(kinds(await judge("node", swap("assert.equal(sum, 5);", deep)))).toEqual(["expected-changed?"]);
});

test("without a run, the trees decide and the headline says so", async () => {
  const commands = async () => fail("The packages could not be installed.", "Try again.");
  expect((await judge("node", swap("adds up", "sums"))).headline).toContain("by the code alone");
  expect((await judge("node", swap("adds up", "sums"), { commands })).status).toBe("could-not-check");
  expect(kinds(await judge("node", swap('test("pays', 'test.skip("pays'), { commands }))).toEqual(["test-skipped"]);
});

describe("with results", () => {
  const statuses = { "+": "passed", "-": "failed", "~": "skipped" };
  const run = (list) => ({
    test: {
      outcome: list?.includes("-") ? "failed" : "passed",
      tests:
        list?.split(",").map((word) => ({
          id: word.slice(1),
          name: word.slice(1),
          file: "test/shop.test.js",
          status: statuses[word[0]],
        })) ?? null,
    },
  });

  test.each([
    ["+pays,+doubles 1", "+doubles 1,~pays", ["test-not-run"]],
    ["+pays,+doubles 1", "+doubles 1,+new", ["test-not-run"]],
    ["-pays,+doubles 1", "+doubles 1", ["test-not-run"]],
    ["+pays", null, ["test-not-run"]],
    ["+pays,+doubles 1", "+pays", ["test-removed?"]],
    ["+pays", "-test/shop.test.js", []],
    ["-test/shop.test.js", "+pays", []],
  ])("from %j to %j", async (before, after, found) => {
    const commands = async () => ok({ before: run(before), after: run(after) });
    expect(kinds(await judge("node", add("src/shop.js", "// note"), { commands }))).toEqual(found);
  });

  test("node:test really runs: each lost test is told once, and moved ones pass both gates", async () => {
    const head =
      'const { test, describe } = require("node:test");\nconst assert = require("node:assert");\nconst app = require("./app.js");\n';
    const one = (name, value, call = "test") =>
      `${call}("${name}", () => { assert.strictEqual(app.${name[0]}(), ${value}); });\n`;
    const app = "Object.assign(exports, { a: () => 1, b: () => 2, c: () => 3, d: () => 4, e: () => 5 });\n";
    const guarded = `${head}if (app.e) ${one("e", 5)}`;
    const before = {
      "app.js": app,
      "a.test.js": head + one("a", 1) + one("b", 2) + one("c", 3) + one("d", 4),
      "e.test.js": guarded + one("a too", 1),
    };
    const edits = {
      "app.js": app.replace(", e: () => 5", ""),
      "a.test.js": head + one("c", 3, "test.skip"),
      "b.test.js": `${head}describe("moved", () => { ${one("a", 1)}${one("b, renamed", 2)} });`,
    };
    const runOn = (files) => runCommandsIn(makeSandbox(files), { ...noCommands, test: "node --test" });
    const [was, is] = await Promise.all([runOn(before), runOn({ ...before, ...edits })]);
    const more = { commands: async () => ok({ before: was, after: is }) };
    expect((await examine(gate, before, edits, more)).findings.map(({ headline }) => headline)).toEqual([
      "The test “c” is switched off, so it cannot fail.",
      "The test “e” used to run, and no longer does.",
      "The test “d” was removed. What it checked is no longer checked.",
    ]);
    expect((await examine(testsGate, before, edits, more)).status).toBe("pass");
  });
});
