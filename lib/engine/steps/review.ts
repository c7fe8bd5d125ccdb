import { reviewChange } from "../../agents/roles/review";
import type { CutShort } from "../../agents/run-role";
import { actions } from "../../domain/actions/action-table";
import type { GoalEvent } from "../../domain/event";
import { isLockfile } from "../../domain/file-kinds";
import type { Goal } from "../../domain/goals/goal";
import { both, type GoalChange, stopped } from "../../domain/goals/goal-change";
import type { ChangedFile } from "../../domain/goals/proposal";
import type { Review } from "../../domain/goals/review";
import type { Task } from "../../domain/goals/task";
import type { Judgement } from "../../gates/gate";
import { judgeReviews } from "../../gates/review/examination";
import { restate } from "../../gates/run-gates";
import type { History } from "../../git/types";
import { type GoalCheckout, openGoalCheckout } from "../goal-checkout";
import { appChanges } from "../judging/read-work";
import { reject } from "../judging/reject";
import { matchLooks, showsOnPages } from "../proof/match-looks";
import { attemptOf, type EngineStep, required, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { machineryOf } from "../triage/tier";

/**
 * Fresh eyes on work that every machine has passed: reviewers on the code, then visual-qa on the pages. Without their
 * answers nothing is kept, and nothing is rebuilt.
 */
export const review: EngineStep = {
  actionId: actions.secondOpinion.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    let attempt = attemptOf(goal);
    const tree = required(attempt.tree, "snapshot");
    const checkout = openGoalCheckout(context);
    await checkout.reset(head, tree);
    const files = (await appChanges(checkout.history, goal, head, tree)).filter(({ path }) => !isLockfile(path));
    const patch = await describeChange(checkout.history, head, tree, files);
    const events: GoalEvent[] = [];

    const { reviewers } = machineryOf(required(taskOf(goal).tier, "tier"));
    // It may have been read already, before a stop.
    const isRead = attempt.verdicts.some(({ id, status }) => id === "review" && ["pass", "warn"].includes(status));
    if (reviewers.length > 0 && !isRead) {
      const { reviews, unavailable } = await askReviewers(checkout, reviewers, { goal, task: taskOf(goal), patch });
      const judgement = judgeReviews(reviews, files.length);
      attempt = { ...attempt, verdicts: restate(attempt.verdicts, "review", judgement) };
      if (judgement.status === "fail") return reject(goal, attempt);
      if (judgement.status === "could-not-check")
        return both({ attempt }, unavailable ? cutShort(unavailable) : unanswered(judgement));
      events.push({ type: "reviewed", attempt: attempt.number, lesser: judgement.findings.length });
    }

    if (showsOnPages(attempt)) {
      const looked = await matchLooks(checkout, goal, patch);
      if (!looked.ok) return both({ attempt, events }, cutShort(looked));
      if (looked.value.status === "could-not-check") return both({ attempt, events }, unanswered(looked.value));
      attempt = { ...attempt, verdicts: restate(attempt.verdicts, "visual", looked.value) };
      if (looked.value.status === "fail") return both({ events }, reject(goal, attempt));
    }
    return { attempt: { ...attempt, state: "passed" }, events };
  },
};

async function askReviewers(
  { turnContext }: GoalCheckout,
  roles: Review["role"][],
  work: { goal: Goal; task: Task; patch: string },
): Promise<{ reviews: Review[]; unavailable?: CutShort }> {
  const reviews: Review[] = [];
  for (const role of roles) {
    const answer = await reviewChange(turnContext, role, work);
    if (!answer.ok) return { reviews: [...reviews, { role, remarks: null }], unavailable: answer };
    reviews.push(answer.value);
    if (!answer.value.remarks) break;
  }
  return { reviews };
}

function unanswered({ headline }: Judgement): GoalChange {
  return stopped("builder-unavailable", {
    cause: headline,
    next: "Nothing in your app changed, and the work is saved. Try again, or choose a stronger model in Settings.",
    remedy: "builder-settings",
  });
}

const mostPatchCharacters = 80_000;

/** Whole files, the smallest first, for as long as they fit. The rest are named for the reviewer to read. */
async function describeChange(history: History, from: string, to: string, files: ChangedFile[]): Promise<string> {
  const size = ({ linesAdded, linesRemoved }: ChangedFile): number => linesAdded + linesRemoved;
  const shown: string[] = [];
  let room = mostPatchCharacters;
  for (const { path, change } of files.toSorted((one, other) => size(one) - size(other))) {
    const patch = room > 0 ? await history.filePatch(from, to, path) : "";
    const pointerForBuilder = `${path} was ${change}. It is too long to show here: read it with read_file.`;
    room -= patch.length;
    shown.push(room > 0 ? patch : pointerForBuilder);
  }
  return shown.join("\n");
}
