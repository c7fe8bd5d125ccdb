import { expect, test } from "vitest";
import { steadyNames } from "./steady-names";
import { steadyBaseline, steadyTests } from "./steady-tests";
import { weighFailures } from "./weigh-failures";

/** `+` passes, `-` fails, and `?` comes to no answer. The last one goes on for ever. */
function playing(marks) {
  let next = 0;
  return async () => {
    const mark = marks[Math.min(next++, marks.length - 1)];
    return () => (mark === "?" ? undefined : mark === "+");
  };
}

test.each([
  ["always fails", "-", "+", {}, undefined],
  ["fails once", "+", "+", {}, "flaked-once"],
  ["fails by turns, as it did before", "--+", "+++-", {}, "flaky"],
  ["fails by turns only with the work", "++++-", "+", {}, "intermittent"],
  ["hangs by turns only with the work", "+?", "+", {}, "intermittent"],
  ["never passes on the old code, which excuses nothing", "+-", "-", {}, "intermittent"],
  ["fails once, for the second time in the goal", "+", "+", { hasFlaked: () => true }, "intermittent"],
  ["fails on each first run of a clean copy", "+", "+", { onCleanCopy: (use) => use(playing("-+")) }, "intermittent"],
])("a test that %s", async (_, again, old, more, flake) => {
  const trial = { again: playing(again), onOldCode: (use) => use(playing(old)), wasBroken: () => false };
  expect((await weighFailures(["a"], { ...trial, hasFlaked: () => false, ...more })).get("a")).toBe(flake);
});

/** `run("+a -b")` is a run in which a passed and b failed. */
const run = (list) => ({
  outcome: list.includes("-") ? "failed" : "passed",
  tests: list.split(" ").map(([mark, id]) => ({ id, name: id, status: mark === "+" ? "passed" : "failed" })),
});
const checkoutThatGives = (list) => ({ runCommands: async () => [{ name: "test", result: run(list) }] });

test("a flake beside a real break is excused alone, and one at the baseline still guards", async () => {
  const judged = { checkout: checkoutThatGives("+a -b"), goal: { attempts: [], workspace: {} } };
  const after = await steadyTests(judged, { before: run("+a +b"), first: run("-a -b"), putBack: async () => {} });
  expect(after).toMatchObject({ ...run("+a -b"), flakes: [{ name: "a", flake: "flaked-once" }] });
  expect(await steadyBaseline(checkoutThatGives("+a -b -c"), run("-a -b +c"))).toMatchObject(run("+a -b +c"));
});

test("a name that changes on every run is the same test, and one that changed once is not", async () => {
  const inFile = (list) => ({ tests: run(list).tests.map((each) => ({ ...each, file: "a.test.js" })) });
  const idsWhen = async (again) =>
    (await steadyNames(inFile("+a +1"), inFile("+a -2"), async () => inFile(again))).tests.map(({ id }) => id);
  expect([await idsWhen("+a -3"), await idsWhen("+a -2")]).toEqual([
    ["a", "1"],
    ["a", "2"],
  ]);
});
