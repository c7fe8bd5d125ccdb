import { ok, type Result } from "../../../domain/problem";
import { goalFacts, recordDeed } from "../../../policy/approvals/record-deed";
import { transact } from "../../../store/database/database";
import { findGoal, insertGoal, listGoals } from "../../../store/goals/goals";
import { findProject } from "../../../store/projects/projects";
import { connectedBuilder } from "../../../store/settings";
import { projectNotFound } from "../../projects/new/create-project";
import { checkGoalText, refuseKey } from "./check-text";
import { requestCriteria } from "./request-criteria";
import { saveGoalText } from "./save-draft";

export { newId as newDraftId } from "../../../store/database/rows";

/**
 * Saves the goal as a draft and, where a builder is connected, has the architect suggest criteria. That is billed, so a
 * form that is sent again leads to the draft that it made: it is known by the form's `id`, or by its words.
 */
export async function createDraft(projectId: string, typed: string, id?: string): Promise<Result<{ goalId: string }>> {
  const text = checkGoalText(typed);
  if (!text.ok) return text;
  const refusal = refuseKey(text.value);
  if (refusal) return refusal;
  return transact(async () => {
    if (!(await findProject({ id: projectId }))) return projectNotFound;
    const drafts = (await listGoals({ projectId, openOnly: true })).filter(({ state }) => state === "draft");
    const made =
      drafts.find((draft) => draft.id === id) ?? drafts.find((each) => !each.draft?.armed && each.text === text.value);
    if (made) {
      const saved = await saveGoalText(made.id, text.value);
      return saved.ok ? ok({ goalId: made.id }) : saved;
    }
    const goal = await insertGoal(projectId, { text: text.value, id: id && !(await findGoal(id)) ? id : undefined });
    await recordDeed({ projectId, goalId: goal.id }, "draft-goal", goalFacts(goal.text));
    if (await connectedBuilder()) await requestCriteria(goal.id);
    return ok({ goalId: goal.id });
  });
}
