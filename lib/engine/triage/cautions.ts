import type { BlastArea, Caution } from "../../domain/goals/autonomy";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";

/** Notes the blast-radius areas that are new to this goal. From then on it runs as Copilot. */
export function raiseCautions(goal: Goal, seen: Partial<Record<Caution["seenIn"], BlastArea[]>>): GoalChange {
  const cautions = [...goal.cautions];
  for (const seenIn of ["goal", "plan", "change"] as const) {
    for (const area of seen[seenIn] ?? [])
      if (!cautions.some((known) => known.area === area)) cautions.push({ area, seenIn });
  }
  return {
    set: { cautions },
    events: cautions.slice(goal.cautions.length).map((caution) => ({ type: "caution-raised", caution })),
  };
}
