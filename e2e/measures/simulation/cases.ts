import fc from "fast-check";
import type { Goal } from "../../../lib/domain/goals/goal";
import type { GoalLimits } from "../../../lib/domain/goals/loop-design";
import { pivotsOf } from "../../../lib/engine/supervision/ladder";
import { currentApproach } from "../../../lib/engine/supervision/progress";
import { type BuilderName, builders, type Files, type Move } from "./builders";

export type Case = {
  builder: BuilderName;
  /** The criteria of each task. */
  tasks: number[][];
  limits: GoalLimits;
  /** How many times the owner presses "Try another approach". */
  persistence: number;
  dice: number[];
};

const seed = 6;

const anyCase = fc.record({
  builder: fc.constantFrom(...(Object.keys(builders) as BuilderName[])),
  tasks: fc.array(fc.integer({ min: 2, max: 6 }), { minLength: 1, maxLength: 3 }).map(numberCriteria),
  limits: fc.record({
    maxIterations: fc.constantFrom(8, 20, 50, 50, 100),
    maxRepeats: fc.constantFrom(3, 3, 4, 5),
    maxDollars: fc.constantFrom(0.5, 5, 10, 10),
    maxMinutes: fc.constantFrom(30, 120, 120),
    maxTokens: fc.constantFrom(201_000, 10_000_000, 10_000_000),
  }),
  persistence: fc.constantFrom(0, 0, 1, 3),
  dice: fc.array(fc.nat(99), { minLength: 30, maxLength: 30 }),
});

export const cases: Case[] = fc.sample(anyCase, { seed, numRuns: 1000, unbiased: true });

function numberCriteria(sizes: number[]): number[][] {
  let last = 0;
  return sizes.map((size) => Array.from({ length: size }, () => ++last));
}

export function moveOf({ builder, dice }: Case, { attempts, tasks }: Goal, files: Files): Required<Move> {
  const move: Move = builders[builder]({
    files,
    wanted: tasks.find(({ state }) => state === "open")?.criteria ?? [],
    attempt: currentApproach(attempts).length + 1,
    overall: attempts.length + 1,
    pivots: pivotsOf(attempts),
    dice,
  });
  return { tokens: 8000, minutes: 0, ...move };
}

/** All that supervision decided about a goal, in a form in which two runs can be compared. */
export function courseOf({ state, stopReason, problem, attempts, usage }: Goal) {
  return {
    state,
    stopReason,
    cause: problem?.cause,
    tokens: usage.inputTokens,
    tries: attempts.map((each) =>
      [each.task, each.state, ...(each.scan?.signs ?? []), each.scan?.backTo, each.pivot].filter(Boolean).join(" "),
    ),
  };
}
