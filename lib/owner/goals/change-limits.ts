import { both } from "../../domain/goals/goal-change";
import { ok, type Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { findGoal } from "../../store/goals/goals";
import { tooLowToGoOn } from "../../wording/goals/stop-words";
import { readLimits, type TypedLimits } from "../../wording/typed/read-limits";
import { carryOn, spentCapOf } from "./resume-goal";
import { changeGoal, goalNotFound, outOfDate, steerGoal } from "./steer-goal";

/** They hold from the very next model call. A goal that a limit had stopped carries on, if the new ones let it. */
export function changeLimits(goalId: string, typed: TypedLimits): Promise<Result> {
  return transact(async () => {
    const limits = readLimits(typed);
    if (!limits.ok) return limits;
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (!["working", "waiting_user", "stopped", "blocked"].includes(goal.state)) return outOfDate;
    const design = { ...goal.design, ...limits.value };
    const changed = { set: { design }, events: [{ type: "limits-changed" as const }] };

    const hasMoreTries = goal.stopReason === "iterations" && design.maxIterations > goal.design.maxIterations;
    if (goal.problem?.remedy !== "limits" && !hasMoreTries) return ok(await changeGoal(goal, changed));
    return steerGoal(goalId, ["stopped"], async () => {
      const raised = { ...goal, design };
      const cap = spentCapOf(raised);
      if (cap) return { ok: false, problem: tooLowToGoOn(cap, raised, goal.design) };
      const resumed = await carryOn(raised);
      // The new limit is the new allowance.
      return resumed.ok
        ? ok(both(both(changed, resumed.value), { set: { capsCountFrom: goal.capsCountFrom } }))
        : resumed;
    });
  });
}
