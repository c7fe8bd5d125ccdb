import { expect, test } from "vitest";
import { defaultLimits } from "../../../lib/domain/goals/loop-design";
import { courseOf } from "./cases";
import { runInMemory, runOnThisComputer } from "./run-case";

test.each([
  [
    "worsening",
    { tries: ["1 rejected", "1 rejected", "1 rejected drift amplification 1", "1 rejected", "1 rejected"] },
  ],
  [
    "oscillating",
    { stopReason: "no-progress", tries: expect.arrayContaining([expect.stringContaining("oscillation")]) },
  ],
  ["blinkered", { state: "done", tries: expect.arrayContaining([expect.stringContaining("made")]) }],
  ["overspending", { stopReason: "spend" }],
])(
  "a %s builder takes the same course with git and the sandbox as in memory",
  { tags: ["long"] },
  async (builder, course) => {
    const simulated = {
      builder,
      tasks: [[1, 2, 3]],
      limits: { ...defaultLimits, maxDollars: 0.6 },
      persistence: 0,
      dice: [],
    };
    const real = courseOf((await runOnThisComputer(simulated)).goal);
    expect(real).toEqual(courseOf((await runInMemory(simulated)).goal));
    expect(real).toMatchObject(course);
  },
);
