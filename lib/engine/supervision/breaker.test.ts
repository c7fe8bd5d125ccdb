import { expect, test } from "vitest";
import { noUsage } from "../../domain/builders/builder";
import { spendCapReached } from "../../domain/builders/spending";
import { defaultLoopDesign } from "../../domain/goals/loop-design";
import { capReached, failureSignature } from "./breaker";

const design = { ...defaultLoopDesign, maxIterations: 8 };

/** A letter is a failure, and a dot a kept try. A digit is how many checks fail. */
const attempt = (mark) => ({
  state: mark === "." ? "kept" : "rejected",
  signature: mark === "." ? null : mark,
  verdicts: [{ id: "tests", blocking: true, status: "fail", findings: Array(Number(mark) || 1).fill({ rule: "r" }) }],
  pivot: null,
  objection: null,
});
const goal = (marks, capsCountFrom = 0) => ({
  attempts: [...marks].map(attempt),
  capsCountFrom,
  design,
  usage: noUsage,
  workedMs: 0,
});

test.each([
  ["", 0, null],
  ["aa", 0, null],
  ["baaa", 0, "repeat"],
  ["aaba", 0, null],
  ["aa.aa", 0, null],
  [".....", 0, null],
  ["ababa", 0, "no-progress"],
  ["9876543", 0, null],
  ["98765432", 0, "iterations"],
  ["aaaaa", 3, null],
  ["aaaaaa", 3, "repeat"],
])("attempts %j, counted from %i, meet the cap %j", (marks, from, cap) => {
  expect(capReached(goal(marks, from))).toBe(cap);
});

test.each([
  [1, null],
  [2, "money"],
])("$7 of $10, with calls of $1 and %i builders at work, meets the cap %j", (builders, cap) => {
  const charges = [{ priceName: "a model", inputTokens: 0, outputTokens: 0, cost: 7 }];
  const usage = { ...noUsage, cost: 7, charges, dearest: { cost: 1, tokens: 0 } };
  expect(spendCapReached({ usage, design, workedMs: 0 }, builders)).toBe(cap);
});

test("a signature follows the set of failures, and not their order, lines or logs", () => {
  const finding = (headline, line) => ({ rule: "r", file: "f", headline, line, detail: `took ${line} ms` });
  const signature = (status, ...findings) => failureSignature([{ id: "tests", blocking: true, status, findings }]);
  expect(signature("fail", finding("a", 1), finding("b", 2))).toBe(signature("fail", finding("b", 7), finding("a", 9)));
  expect(signature("fail", finding("a", 1), finding("b", 2))).not.toBe(signature("fail", finding("a", 1)));
  expect(signature("could-not-check")).not.toBeNull();
  expect(signature("warn", finding("a", 1))).toBeNull();
});
