import { isDeepStrictEqual } from "node:util";
import { auditGivingUp } from "../approvals/giving-up";
import type { Goal, GoalFields } from "../model/goal";
import { ok, type Result } from "../model/problem";
import { getProject } from "../store/projects";
import { backToWork, steerGoal } from "./steer-goal";

/** Carries on from the saved work, with a fresh allowance of tries. */
export function resumeGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["stopped", "blocked"], async (goal) => {
    await auditGivingUp(goal, "rejected");
    const untouched = goal.state === "blocked" && goal.attempts.length === 0;
    const set = {
      ...backToWork,
      ...(untouched ? freshStart(goal) : await correctedCommands(goal)),
      step: null,
      capsCountFrom: goal.attempts.length,
    };
    return ok({ set, events: [{ type: "resumed" }] });
  });
}

/** Nothing is built yet, and the owner may have mended the app itself, so the goal starts from it as it is now. */
function freshStart({ criteria }: Goal): Partial<GoalFields> {
  return {
    workspace: null,
    baseline: null,
    criteria: criteria.map((each) => ({ ...each, before: null, beforeCommit: null })),
  };
}

/** Commands are frozen against the builder, not against the owner. New ones need a new baseline. */
async function correctedCommands({ projectId, workspace }: Goal): Promise<Partial<GoalFields>> {
  const { commands } = await getProject(projectId);
  if (!workspace || !commands || isDeepStrictEqual(commands, workspace.commands)) return {};
  return { workspace: { ...workspace, commands }, baseline: null, lastKept: null, finalCheck: null };
}
