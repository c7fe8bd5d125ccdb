import { newCriterion } from "../../domain/goals/criterion";
import type { LiveProblem } from "../../domain/live/live-problem";
import { goalFacts, recordDeed, recordStandingOrder } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { listFixingGoals, markAsFixing } from "../../store/goals/fixing-goals";
import { insertGoal } from "../../store/goals/goals";
import { listLiveProblems, markLiveProblem } from "../../store/live/live-problems";
import { fixingWords, reportedText } from "../../wording/live/problems";

/** The problem's goal, drafted now if it has none. No model is asked, and nothing that was reported becomes its text. */
export function draftFix(problem: LiveProblem, by: "owner" | "engine"): Promise<string> {
  const { id, projectId } = problem;
  return transact(async () => {
    const earlier = (await listFixingGoals(projectId)).get(id);
    if (earlier && !earlier.accepted) return earlier.goalId;
    const { goal: text, criterion } = fixingWords(problem);
    const goal = await insertGoal(projectId, {
      text,
      criteria: [newCriterion(1, criterion)],
      reported: reportedText(problem),
    });
    const record = by === "owner" ? recordDeed : recordStandingOrder;
    await record({ projectId, goalId: goal.id }, "draft-goal", goalFacts(text));
    await markAsFixing(goal.id, id);
    await markLiveProblem(projectId, id, { drafted: true });
    return goal.id;
  });
}

/** Drafts a goal for the gravest problem that has had none. One at a time, so that a flood of reports is no flood of work. */
export function draftTopProblem(projectId: string): Promise<string | null> {
  return transact(async () => {
    const [problems, fixing] = [await listLiveProblems(projectId), await listFixingGoals(projectId)];
    if (problems.some(({ id, state }) => state === "open" && fixing.get(id)?.accepted === false)) return null;
    const top = problems.find(({ state, drafted }) => state === "open" && !drafted);
    return top ? draftFix(top, "engine") : null;
  });
}
