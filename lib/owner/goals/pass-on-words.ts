import { activeCriteria } from "../../domain/goals/goal";
import { both } from "../../domain/goals/goal-change";
import { reopen } from "../../domain/goals/reopen";
import { newTask } from "../../domain/goals/task";
import { unreadWords } from "../../domain/goals/words/owners-words";
import { ok, type Result } from "../../domain/problem";
import { findGoal } from "../../store/goals/goals";
import { withdrawProposals } from "../../store/goals/proposals";
import { createDraft } from "./draft/create-draft";
import { backToWork, goalNotFound, outOfDate, steerGoal } from "./steer-goal";

/** Sends finished work back for one more task, so that the builder reads what came too late for its last try. */
export function passOnWords(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["done"], async (goal) => {
    const unread = unreadWords(goal);
    if (unread.length === 0) return outOfDate;
    const guidanceForBuilder = `The work is finished, but the owner said this after the last try. Change what it calls for, or nothing if the work meets it already.\n${unread.map(({ text }) => `- ${text}`).join("\n")}`;
    const task = newTask({
      number: goal.tasks.length + 1,
      title: "Act on what you told the builder",
      criteria: activeCriteria(goal).map(({ number }) => number),
      guidance: guidanceForBuilder,
      ready: true,
    });
    await withdrawProposals(goalId);
    return ok(
      both(reopen(goal, []), {
        set: { ...backToWork, tasks: [...goal.tasks, task] },
        events: [{ type: "changes-requested", text: unread.map(({ text }) => text).join(" "), wasUnread: true }],
      }),
    );
  });
}

/** The same for work that is in the app by now: the words become a goal of their own. */
export async function draftFromUnread(goalId: string): Promise<Result<{ goalId: string }>> {
  const goal = await findGoal(goalId);
  if (!goal) return goalNotFound;
  return createDraft(
    goal.projectId,
    unreadWords(goal)
      .map(({ text }) => text)
      .join("\n"),
  );
}
