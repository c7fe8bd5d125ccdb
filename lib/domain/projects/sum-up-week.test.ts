import { expect, test } from "vitest";
import { sumUpWeek } from "./sum-up-week";

test("a goal that a trigger started counts as started", () => {
  const goal = { id: "a", text: "Sell rye" };
  const events = [{ goal, event: { type: "triggered", by: "schedule" } }];
  expect(sumUpWeek("2026-01-05", events, { cost: 0, unpricedTokens: 0 })?.started).toEqual([goal]);
});
