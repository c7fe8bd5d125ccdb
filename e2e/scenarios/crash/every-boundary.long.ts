import { expect, test } from "vitest";
import { crashGoal, usualOutcome } from "./crash-goal";

/** The first test holds this to the truth. */
const boundaries = 42;

test(`an unharmed goal has ${boundaries} boundaries`, async () => {
  const { outcome, boundaryTimes } = await crashGoal([]);
  expect(outcome).toEqual(usualOutcome);
  expect(boundaryTimes).toHaveLength(boundaries);
});

test.each(Array.from({ length: boundaries }, (_, index) => index + 1))("killed at boundary %i", async (boundary) => {
  expect(await crashGoal([{ boundary }])).toMatchObject({ outcome: usualOutcome, killed: 1 });
});
