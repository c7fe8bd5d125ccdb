import { expect, test } from "vitest";
import { capReached, failureSignature } from "./breaker";

const goal = (signatures, capsCountFrom = 0) => ({
  attempts: [...signatures].map((signature) => ({ signature: signature === "." ? null : signature })),
  capsCountFrom,
  design: { maxIterations: 6, maxRepeats: 3 },
});

test.each([
  ["", 0, null],
  ["aa", 0, null],
  ["baaa", 0, "repeat"],
  ["aabaa", 0, null],
  ["aa.aa", 0, null],
  [".....", 0, null],
  ["ababab", 0, "iterations"],
  ["aaaaa", 3, null],
  ["aaaaaa", 3, "repeat"],
])("attempts %j, counted from %i, meet the cap %j", (signatures, from, cap) => {
  expect(capReached(goal(signatures, from))).toBe(cap);
});

test("a signature follows the set of failures, and not their order, lines or logs", () => {
  const finding = (headline, line) => ({ rule: "r", file: "f", headline, line, detail: `took ${line} ms` });
  const signature = (status, ...findings) => failureSignature([{ id: "tests", blocking: true, status, findings }]);
  expect(signature("fail", finding("a", 1), finding("b", 2))).toBe(signature("fail", finding("b", 7), finding("a", 9)));
  expect(signature("fail", finding("a", 1), finding("b", 2))).not.toBe(signature("fail", finding("a", 1)));
  expect(signature("could-not-check")).not.toBeNull();
  expect(signature("warn", finding("a", 1))).toBeNull();
});
