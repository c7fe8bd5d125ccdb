import type { Goal } from "../model/goal";
import { type GoalChange, stopped } from "../model/goal-change";
import type { Problem } from "../model/problem";
import type { Cap } from "../supervision/breaker";
import { count } from "../words/count";

const next = "Nothing in your app changed, and the work so far is kept. Give the builder a hint to carry on.";

export function stopAtCap({ design }: Goal, cap: Cap): GoalChange {
  const cause =
    cap === "repeat"
      ? `We stopped after the same problem came back ${count(design.maxRepeats, "time")}.`
      : `We stopped after ${count(design.maxIterations, "try", "tries")}, which is your limit.`;
  return stopped(cap, { cause, next, remedy: "hint" });
}

export function builderUnavailable(problem: Problem): GoalChange {
  return stopped("builder-unavailable", problem);
}
