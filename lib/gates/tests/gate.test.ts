import { expect, test } from "vitest";
import { judgeTests } from "./examination";

const statusOf = { "+": "passed", "-": "failed", "~": "skipped" };

/** `run("+a -b")` is a run in which a passed and b failed. */
function run(list, more = {}) {
  const tests = list
    ?.split(" ")
    .filter(Boolean)
    .map((word) => {
      const [name] = word.slice(1).split("#");
      return { id: word.slice(1), name, file: "a.test.js", status: statusOf[word[0]], message: "2 !== 3" };
    });
  const outcome = list?.includes("-") ? "failed" : "passed";
  return { command: "npm test", outcome, excerpt: "", tests: tests ?? null, diagnostics: [], ...more };
}

const failing = (list, excerpt) => run(list, { outcome: "failed", excerpt });
const judge = (before, after) => judgeTests(before, after);

test.each([
  ["+a +b", "+a +b +c", "pass", "Three tests passed."],
  ["+a -b ~c", "+a -b ~c", "pass", "One test passed. One test failed before this change too. One test was skipped."],
  ["+a -b", "+a", "pass", "One test passed."],
  ["+a -b", "-a +b", "fail", "Something that used to work no longer does: “a”."],
  [
    "+a +b",
    "-a -b -c",
    "fail",
    "Two things that used to work no longer do, starting with “a”. This change also affects one other test.",
  ],
  ["+a -b", "+a -b -c", "fail", "A test that did not fail before fails now: “c”."],
  ["+a +b", "+a ~b", "pass", "One test passed. One test was skipped."],
  ["+a +b", "+a +renamed", "pass", "Two tests passed."],
  ["+a +b", "+a -renamed", "fail", "A test that did not fail before fails now: “renamed”."],
  ["+a -b", "-b", "warn", "No test passes now. So the tests tell us nothing."],
  ["-a", "-a", "warn", "No test passed before this change, and none does now. So the tests tell us nothing."],
  ["", "", "warn", "The test run passed, but no test ran. So the tests tell us nothing."],
  [null, null, "pass", "Your app's tests passed as a whole. We could not read them one by one."],
])("from %j to %j: %s", (before, after, status, headline) => {
  expect(judge(run(before), run(after))).toMatchObject({ status, headline });
});

test("no command is not applicable; no answer is never a pass", () => {
  expect(judge(undefined, undefined).status).toBe("not-applicable");
  expect(judge(run("+a"), undefined).status).toBe("could-not-check");
  for (const outcome of ["timed-out", "could-not-run"]) {
    expect(judge(run("+a"), run("+a", { outcome })).status).toBe("could-not-check");
    expect(judge(run(null, { outcome }), run("-a")).status).toBe("could-not-check");
  }
});

test("a command that passed and now fails is a failure, whatever its tests say", () => {
  expect(judge(run("+a"), failing("+a", "Coverage is too low")).status).toBe("fail");
  expect(judge(run("+a -b", { outcome: "passed" }), run("+a -b")).status).toBe("fail");
});

test("a command that fails before it reaches the tests is one finding", () => {
  expect(judge(run("+a +b +c"), failing(null, "xo: missing semicolon")).findings).toMatchObject([
    { detail: expect.stringContaining("missing semicolon") },
  ]);
});

test("a failure that no test explains is let by only when it is the same", () => {
  for (const list of [null, "+a"]) {
    expect(judge(failing(list, "Error: A in 3ms"), failing(list, "Error: A in 41ms")).status).toBe("warn");
    expect(judge(failing(list, "Error: A in 3ms"), failing(list, "Error: B in 3ms")).status).toBe("fail");
  }
});

test("old style problems that keep the tests from running are not a pass", () => {
  const stopped = {
    ...failing(null, "a.js:1 bad"),
    diagnostics: [{ file: "a.js", line: 1, rule: null, message: "bad" }],
  };
  expect(judge(stopped, stopped).status).toBe("warn");
});

test("a suite that crashed before and crashes differently now is not an old failure", () => {
  const crash = (message) => ({
    ...failing("-a", message),
    tests: [{ ...run("-a").tests[0], file: null, id: "::the tests run to the end", message }],
  });
  expect(judge(crash("Error: A"), crash("Error: A")).status).toBe("warn");
  expect(judge(crash("Error: A"), crash("Error: B")).status).toBe("fail");
});

test("namesakes are different faults, and a fault that comes back is the same", () => {
  const identity = (after) =>
    judge(run("+a#1 +a#2"), run(after)).findings.map(({ rule, file, headline }) => [rule, file, headline]);
  expect(identity("-a#1 +a#2")).not.toEqual(identity("+a#1 -a#2"));
  expect(identity("-a#1 +a#2")).toEqual(identity("+new +a#2 -a#1"));
});
