import type { Goal } from "../../domain/goals/goal";
import { isInApp, isUndone } from "../../domain/goals/reversal";
import { transact } from "../database/database";
import { listPromises, markFollowedSteps, movePromises } from "../projects/promises";
import { applyGoalChange, listGoals } from "./goals";
import { listPromiseEndings } from "./held-promises";

type Reversed = Pick<Goal, "id" | "projectId" | "reversals" | "landing">;

/** For a reversal that git already holds. The goal and the promises change together. */
export function recordReversal(
  goal: Reversed,
  landed: NonNullable<Goal["landing"]>,
  cause: { byRollBack?: true } = {},
): Promise<void> {
  const undoing = !isUndone(goal);
  const own = { projectId: goal.projectId, goalId: goal.id };
  return transact(async () => {
    await applyGoalChange(goal.id, {
      set: {
        reversals: [...goal.reversals, { commit: landed.commit, at: new Date().toISOString(), ...cause }],
        landing: { ...landed, commit: goal.landing?.commit ?? landed.commit },
      },
      events: [{ type: undoing ? "undone" : "brought-back", ...cause }],
    });
    await (undoing ? movePromises(own, "active", "undone") : movePromises(own, "undone", "active"));
    await markFollowedSteps(goal.id, undoing);
    await settleRetired(goal);
  });
}

/** A promise that this goal retired stays so while any goal that retired it is in the app. Otherwise it follows its own goal. */
async function settleRetired({ id: reversed, projectId }: Reversed): Promise<void> {
  const endings = await listPromiseEndings(projectId);
  const ids = endings.filter(({ goalId }) => goalId === reversed).map(({ id }) => id);
  if (ids.length === 0) return;
  const goals = await listGoals({ projectId });
  const ended = endings.filter(({ goalId }) => goals.some((goal) => goal.id === goalId && isInApp(goal)));
  for (const { id, goalId, state } of await listPromises({ projectId })) {
    if (!ids.includes(id)) continue;
    const ofItsGoal = goals.some((goal) => goal.id === goalId && isUndone(goal)) ? "undone" : "active";
    await movePromises({ projectId, id }, state, ended.some((held) => held.id === id) ? "retired" : ofItsGoal);
  }
}
