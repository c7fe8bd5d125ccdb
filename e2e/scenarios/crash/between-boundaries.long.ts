import fc from "fast-check";
import { expect, test } from "vitest";
import { crashGoal, usualOutcome } from "./crash-goal";

let times: number[];

test("an unharmed goal is timed", async () => {
  const { outcome, boundaryTimes } = await crashGoal([]);
  expect(outcome).toEqual(usualOutcome);
  // A kill during the last step could come after the goal's end.
  times = boundaryTimes.slice(0, -1);
});

const thousandths = fc.sample(fc.noBias(fc.nat(999)), { seed: 6, numRuns: 50 });

test.each(thousandths)("killed %i thousandths of the way through", async (share) => {
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  const moment = first + ((last - first) * share) / 1000;
  const passed = times.filter((time) => time <= moment);
  const death = { boundary: passed.length, afterMs: moment - Math.max(...passed) };
  expect(await crashGoal([death])).toMatchObject({ outcome: usualOutcome, killed: 1 });
});
