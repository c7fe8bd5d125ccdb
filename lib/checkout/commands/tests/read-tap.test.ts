import { expect, test } from "vitest";
import { readTap } from "./read-tap";

const read = (body) => readTap(`TAP version 13\n${body}`).map(({ name, status }) => `${name}: ${status}`);

test("tape's assertions are gathered under their test", () => {
  const tape =
    "# adds\nok 1 should be equal\nok 2 should be equal\n# totals\nnot ok 3 wrong\nok 4 fine\n\n1..4\n# tests 4";
  expect(read(tape)).toEqual(["adds: passed", "totals: failed"]);
});

test("an AVA test keeps its name when a second file appears", () => {
  expect(read("ok 1 - adds\n1..1")).toEqual(["adds: passed"]);
  expect(read("ok 1 - search › finds # SKIP\nok 2 - basket › adds\n1..2")).toEqual(["adds: passed", "finds: skipped"]);
});

test("a run that breaks off is a failure, and other output is not TAP", () => {
  expect(read("ok 1 - adds")).toContain("the tests run to the end: failed");
  expect(readTap("ok 1")).toBeNull();
});
