import { expect, test } from "vitest";
import { makeSandbox } from "../../sandbox/fixtures/make-sandbox";
import { runCheck } from "./run-check";

test("green on exit 0", async () => {
  expect((await runCheck(makeSandbox(), ["true"])).outcome).toBe("green");
});

test.each([
  [["node", "check.js"], 'console.log("noise\\n".repeat(500)); require("assert").strictEqual(1 + 1, 3);'],
  [["node", "--test", "check.js"], 'require("node:test")("adds", () => require("assert").strictEqual(1 + 1, 3));'],
])("%j is red with its assertion", async (command, source) => {
  const { outcome, excerpt } = await runCheck(makeSandbox({ "check.js": source }), command);
  expect(outcome).toBe("red");
  expect(excerpt).toContain("2 !== 3");
  expect(excerpt).not.toMatch(/node:internal|wheelhouse/);
  expect(excerpt.split("\n").length).toBeLessThan(25);
});

test("red when the code that it checks is not written yet", async () => {
  const sandbox = makeSandbox({ "check.js": 'require("./search.js");', "check.py": "import search" });
  expect((await runCheck(sandbox, ["node", "check.js"])).outcome).toBe("red");
  expect((await runCheck(sandbox, ["python", "check.py"])).outcome).toBe("red");
});

test.each([
  [["no-such-program"]],
  [["sh", "-c", "no-such-program"]],
  [["python", "-m", "pytest"]],
  [["npx", "no-such-program"]],
])("could not check with %j", async (command) => {
  const sandbox = makeSandbox();
  // An environment of its own, since this computer's Python may have pytest.
  if (command[0] === "python") await runCheck(sandbox, ["sh", "-c", 'python -m venv --without-pip "$VIRTUAL_ENV"']);
  expect(await runCheck(sandbox, command, 20_000)).toMatchObject({
    outcome: "could-not-check",
    excerpt: expect.stringContaining("could not start"),
  });
});

test("could not check when time runs out or it is stopped", async () => {
  expect((await runCheck(makeSandbox(), ["sleep", "60"], 200)).outcome).toBe("could-not-check");
  const stopped = { ...makeSandbox(), signal: AbortSignal.timeout(200) };
  expect((await runCheck(stopped, ["sleep", "60"])).outcome).toBe("could-not-check");
});
