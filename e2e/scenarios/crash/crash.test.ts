import { expect, test } from "vitest";
import { crashGoal, usualOutcome } from "./crash-goal";

test("a goal whose worker is killed again and again comes to the usual result", { tags: ["long"] }, async () => {
  // Odd boundaries are mostly a step's intent, and even ones its result.
  const deaths = [2, 7, 8, 5, 6, 7, 6].map((boundary, index) => ({
    boundary,
    afterMs: index % 3 === 2 ? 90 : undefined,
  }));
  const { outcome, killed } = await crashGoal(deaths);
  expect(outcome).toEqual(usualOutcome);
  expect(killed).toBe(deaths.length);
});

test("a goal that kills every worker that takes it up is set aside", { tags: ["long"] }, async () => {
  const { outcome, killed } = await crashGoal(Array(5).fill({ boundary: 2 }));
  expect(outcome.state.cause).toContain("our own program was cut off");
  expect(killed).toBe(5);
});
