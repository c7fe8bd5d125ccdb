import { goalFacts, recordDeed } from "../approvals/record-deed";
import { ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { insertGoal } from "../store/goals";
import { findProject } from "../store/projects";
import { connectedBuilder } from "../store/settings";
import { checkGoalText } from "./check-text";
import { projectNotFound } from "./create-project";
import { requestCriteria } from "./request-criteria";

/** Saves the goal as a draft and, where a builder is connected, has the architect suggest criteria. */
export async function createDraft(projectId: string, typed: string): Promise<Result<{ goalId: string }>> {
  const text = checkGoalText(typed);
  if (!text.ok) return text;
  return transact(async () => {
    if (!(await findProject({ id: projectId }))) return projectNotFound;
    const goal = await insertGoal(projectId, { text: text.value });
    await recordDeed({ projectId, goalId: goal.id }, "draft-goal", goalFacts(goal.text));
    if (await connectedBuilder()) await requestCriteria(goal.id);
    return ok({ goalId: goal.id });
  });
}
