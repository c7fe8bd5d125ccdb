import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { noCommands } from "../../domain/projects/commands";
import { makeSandbox, writeFiles } from "../../sandbox/fixtures/make-sandbox";
import { inPackage } from "../../store/paths";
import { runCommandsIn } from "../fixtures/make-checkout";
import { readLogNote } from "./output/log-note";
import { runProjectCommand } from "./run-project-command";

// The runners come from our own node_modules, which a real project's sandbox could not see.
vi.mock("../../sandbox/run-confined", async (original) => {
  const { runConfined } = await original();
  return {
    runConfined: (sandbox, command, options = {}) =>
      runConfined(sandbox, command, {
        ...options,
        readable: [...(options.readable ?? []), inPackage("node_modules")],
      }),
  };
});

function project(fixture, script) {
  const sandbox = makeSandbox({ "package.json": JSON.stringify({ scripts: { test: script } }) });
  if (fixture) cpSync(path.join(import.meta.dirname, "fixtures", fixture), sandbox.folder, { recursive: true });
  mkdirSync(path.join(sandbox.folder, "node_modules"));
  for (const name of [".bin", "vitest"]) {
    symlinkSync(inPackage("node_modules", name), path.join(sandbox.folder, "node_modules", name));
  }
  return sandbox;
}

const runTest = async (sandbox, test = "npm test") => (await runCommandsIn(sandbox, { ...noCommands, test })).test;
const statuses = ({ tests }) => Object.fromEntries(tests.map(({ id, status }) => [id, status]));

const basket = {
  "basket.test.js::basket › adds": "passed",
  "basket.test.js::basket › adds::2": "failed",
  "basket.test.js::basket › later": "skipped",
};

describe("tests are read one by one", () => {
  test.each([
    ["node-test", "node --test"],
    ["node-test", "node --test --test-reporter spec"],
    ["node-test", "NODE_OPTIONS=--no-warnings node --test --test-reporter=tap --test-reporter-destination=stdout"],
    ["globals", "vitest --globals --reporter=dot --bail 1"],
    ["globals", "node -e 0 && NODE_OPTIONS=--experimental-vm-modules jest --bail"],
  ])("%s: %s", async (fixture, script) => {
    const sandbox = project(fixture, script);
    writeFiles(sandbox.folder, { "crash.test.js": 'throw new Error("cannot load");' });
    const result = await runTest(sandbox);
    expect(result.outcome).toBe("failed");
    expect(statuses(result)).toEqual({ ...basket, "crash.test.js::crash.test.js": "failed" });
    expect(result.excerpt).toContain("the total is wrong");
    expect(result.excerpt).toContain("cannot load");
    expect(JSON.stringify(result)).not.toMatch(/wheelhouse.caf/);
  });

  test.each(["mocha *.test.js", "mocha --bail -R dot --no-warnings *.test.js", "mocha --parallel *.test.js"])(
    "%s",
    async (script) => {
      const result = await runTest(project("globals", script));
      expect(statuses(result)).toEqual(basket);
      expect(result.excerpt).toContain("the total is wrong");
    },
  );

  test("a node:test file that is run by itself", async () => {
    expect(statuses(await runTest(project("node-test"), "node basket.test.js"))).toEqual(basket);
  });

  test.each(["python -m unittest discover --failfast", "PYTHONPATH=. python -m unittest"])("%s", async (command) => {
    const result = await runTest(project("unittest"), command);
    expect(statuses(result)).toEqual({
      "test_basket.py::Basket › test_adds": "passed",
      "test_basket.py::Basket › test_later": "skipped",
      "test_basket.py::Basket › test_each": "failed",
      "test_basket.py::Basket › test_each (price=2)": "failed",
      "test_basket.py::Basket › test_total": "failed",
      "::test_crash": "failed",
    });
    expect(result.tests.find(({ name }) => name.endsWith("test_total")).message).toContain("AssertionError: 2 != 3");
  });

  test.each([
    ["crashes on load", 'throw new Error("cannot load");'],
    ["is made to quit", 'it("quits", () => process.reallyExit(0));'],
  ])("a Mocha run that %s is a failure", async (_, source) => {
    const sandbox = project(null, "mocha a.js");
    writeFiles(sandbox.folder, { "a.js": source });
    expect(statuses(await runTest(sandbox))).toEqual({ "::the tests run to the end": "failed" });
  });

  const leavesServerOpen = { "a.test.js": 'it("serves", () => void require("node:http").createServer().listen(0));' };
  const leavesThreadRunning = {
    "test_a.py": `import threading, unittest
class A(unittest.TestCase):
    def test_serves(self):
        threading.Thread(target=threading.Event().wait).start()`,
  };
  test.each([
    ["mocha a.test.js", leavesServerOpen],
    ["jest", leavesServerOpen],
    ["python -m unittest", leavesThreadRunning],
  ])("%s ends, though a test left something running", async (script, files) => {
    const sandbox = project(null, script);
    writeFiles(sandbox.folder, files);
    expect(await runTest(sandbox)).toMatchObject({ outcome: "passed", tests: [{ status: "passed" }] });
  });

  test("a script that fails after such tests keeps its failure", async () => {
    const sandbox = project(null, "python all.py");
    const script = 'import unittest\nunittest.main("test_a", exit=False)\nraise SystemExit(7)';
    writeFiles(sandbox.folder, { ...leavesThreadRunning, "all.py": script });
    expect(await runTest(sandbox)).toMatchObject({ outcome: "failed", tests: [{ status: "passed" }] });
  });

  test("a runner that the tests themselves start is left alone", async () => {
    const sandbox = project("globals", "mocha outer.js");
    writeFiles(sandbox.folder, {
      "outer.js": `it("runs Mocha", () => require("assert").match(
        require("child_process").spawnSync("mocha", ["basket.test.js"]).stdout.toString(), /1 passing/)).timeout(60000);`,
    });
    expect(statuses(await runTest(sandbox))).toEqual({ "outer.js::runs Mocha": "passed" });
  });

  test("a step that fails after the tests reads the same when a test is added, and not when its error changes", async () => {
    const note = async (names, step) => {
      const sandbox = project(null, `node --test --test-reporter=tap && ${step}`);
      writeFiles(sandbox.folder, {
        "a.test.js": names.map((name) => `require("node:test")("${name}", () => {});`).join(""),
      });
      const { outcome, excerpt } = await runTest(sandbox);
      return `${outcome} ${readLogNote(excerpt).fingerprint}`;
    };
    const before = await note(["a"], "echo 'Error: A' && false");
    expect(await note(["a", "b"], "echo 'Error: A' && false")).toBe(before);
    expect(await note(["a"], "echo 'Error: B' && false")).not.toBe(before);
    expect(await note(["a"], "no-such-tool")).toMatch(/^failed/);
  });

  test("tests can start Node with an emptied environment", async () => {
    expect((await runTest(project(), 'env -i PATH="$PATH" node -v')).outcome).toBe("passed");
  });

  test("an unknown runner gives no list", async () => {
    expect(await runTest(project(), "echo fine")).toMatchObject({ outcome: "passed", tests: null });
  });
});

describe("the other commands", () => {
  test("the build runs before the tests, and a command that is missing is absent", async () => {
    const results = await runCommandsIn(project(), { ...noCommands, test: "cat built", build: "touch built" });
    expect(Object.keys(results)).toEqual(["build", "test"]);
    expect(results.test.outcome).toBe("passed");
  });

  test("a missing tool and a time limit say nothing about the code", async () => {
    const commands = { ...noCommands, test: "npm test", lint: "python -m no_such_tool", build: "npm run build" };
    const outcomes = Object.values(await runCommandsIn(project(null, "no-such-tool"), commands));
    expect(outcomes.map(({ outcome }) => outcome)).toEqual(["could-not-run", "could-not-run", "could-not-run"]);
    expect((await runProjectCommand(project(), "test", "sleep 60", 300)).outcome).toBe("timed-out");
  });

  test("reads the real tsc and Biome", async () => {
    const sandbox = project();
    writeFiles(sandbox.folder, { "src/a b.ts": 'export const total: number = "3";\ndebugger;\n' });
    const commands = { ...noCommands, typecheck: "tsc --noEmit src/*.ts", lint: "biome lint src" };
    const { typecheck, lint } = await runCommandsIn(sandbox, commands);
    expect(typecheck.diagnostics).toMatchObject([{ file: "src/a b.ts", line: 1, rule: "TS2322" }]);
    expect(lint.diagnostics).toMatchObject([{ file: "src/a b.ts", line: 2, rule: "lint/suspicious/noDebugger" }]);
  });
});
