import { criterionStatus } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { both } from "../../domain/goals/goal-change";
import { backTo } from "../../domain/goals/phase";
import { changesPassAlready } from "../../domain/goals/reopen";
import { ok, type Result } from "../../domain/problem";
import { mostPivots, pivotsOf } from "../../engine/supervision/ladder";
import { withTimeToCheck } from "../projects/time-to-check";
import { carryOn, spentCapOf } from "./resume-goal";
import { backToWork, outOfDate, steerGoal } from "./steer-goal";

export function canTryAnotherApproach(goal: Goal): boolean {
  const last = goal.attempts.at(-1);
  const isStuck = goal.problem?.remedy === "hint" && last?.state === "rejected" && last.pivot !== "made";
  const isAtIt = goal.tasks.find(({ state }) => state === "open")?.number === last?.task;
  return isStuck && isAtIt && pivotsOf(goal.attempts) < mostPivots && !spentCapOf(goal);
}

/** A pivot, at the owner's wish. */
export function tryAnotherApproach(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["stopped", "blocked"], async (goal) => {
    const last = goal.attempts.at(-1);
    if (!last || !canTryAnotherApproach(goal)) return outOfDate;
    const resumed = await carryOn(goal);
    return resumed.ok ? ok(both(resumed.value, { attempt: { ...last, pivot: "wanted" } })) : resumed;
  });
}

export function canKeepWhatIsProven(goal: Goal): boolean {
  const statuses = activeCriteria(goal).map(criterionStatus);
  return (
    statuses.includes("proven") && statuses.includes("unproven") && goal.tasks.some(({ state }) => state === "open")
  );
}

/** Leaves out what is not proven. The rest still meets the final check, and the owner still decides whether to add it. */
export function keepWhatIsProven(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["stopped", "blocked"], async (goal) => {
    if (!canKeepWhatIsProven(goal)) return outOfDate;
    const unproven = activeCriteria(goal).filter((criterion) => criterionStatus(criterion) === "unproven");
    const criteria = goal.criteria.map((each) =>
      unproven.includes(each) ? { ...each, withdrawn: true, givenUp: true } : each,
    );
    return ok({
      set: {
        ...backToWork,
        // All that is left of a request for changes may have been true already, which that phase tells the owner.
        phase: backTo(changesPassAlready({ ...goal, criteria }) ? "writing-checks" : "building", goal),
        step: null,
        design: withTimeToCheck(goal),
        capsCountFrom: goal.attempts.length,
        criteria,
        tasks: goal.tasks.map((task) => (task.state === "open" ? { ...task, state: "dropped", ahead: null } : task)),
      },
      dropsAttemptsAfter: goal.attempts.findLast(({ state }) => state === "kept")?.number ?? 0,
      events: [{ type: "kept-proven", left: unproven.length }],
    });
  });
}
