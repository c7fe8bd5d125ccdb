import { reviewChange } from "../../agents/roles/review";
import type { TurnResult } from "../../agents/run-role";
import { judgeReviews } from "../../gates/review/gate";
import { restate } from "../../gates/run-gates";
import { isLockfile } from "../../model/file-kinds";
import { both, stopped } from "../../model/goal-change";
import type { ChangedFile } from "../../model/proposal";
import type { Review } from "../../model/review";
import { actions } from "../../policy/action-table";
import { machineryOf } from "../../triage/tier";
import { filePatch } from "../../workspace/changes";
import { openDesk } from "../desk";
import { appChanges } from "../read-work";
import { reject } from "../reject";
import { attemptOf, required, type Step, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";

/** A fresh reviewer reads work that every machine has passed. Without its answer nothing is kept, and nothing is rebuilt. */
export const review: Step = {
  actionId: actions.secondOpinion.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const task = taskOf(goal);
    const attempt = attemptOf(goal);
    const tree = required(attempt.tree, "snapshot");
    const desk = openDesk(context);
    await desk.reset(head, tree);
    const files = (await appChanges(desk.copy.folder, goal, head, tree)).filter(({ path }) => !isLockfile(path));
    const patch = await describeChange(desk.copy.folder, head, tree, files);

    const reviews: Review[] = [];
    let unavailable: TurnResult<Review> | undefined;
    for (const role of machineryOf(required(task.tier, "tier")).reviewers) {
      const answer = await reviewChange(desk.site, role, { goal, task, patch });
      reviews.push(answer.ok ? answer.value : { role, remarks: null });
      if (!answer.ok) unavailable = answer;
      if (!answer.ok || !answer.value.remarks) break;
    }

    const judgement = judgeReviews(reviews, files.length);
    const reviewed = { ...attempt, verdicts: restate(attempt.verdicts, "review", judgement) };
    if (judgement.status === "fail") return reject(goal, reviewed);
    if (judgement.status === "could-not-check") {
      const problem = {
        cause: judgement.headline,
        next: "Nothing in your app changed, and the work is saved. Try again, or choose a stronger model in Settings.",
        remedy: "builder-settings" as const,
      };
      const stop = unavailable?.ok === false ? cutShort(unavailable) : stopped("builder-unavailable", problem);
      return both({ attempt: reviewed }, stop);
    }
    return {
      attempt: { ...reviewed, state: "passed" },
      events: [{ type: "reviewed", attempt: attempt.number, lesser: judgement.findings.length }],
    };
  },
};

const mostPatchCharacters = 80_000;

/** Whole files, the smallest first, for as long as they fit. The rest are named for the reviewer to read. */
async function describeChange(folder: string, from: string, to: string, files: ChangedFile[]): Promise<string> {
  const size = ({ linesAdded, linesRemoved }: ChangedFile): number => linesAdded + linesRemoved;
  const shown: string[] = [];
  let room = mostPatchCharacters;
  for (const { path, change } of files.toSorted((one, other) => size(one) - size(other))) {
    const patch = room > 0 ? await filePatch(folder, from, to, path) : "";
    const pointerForBuilder = `${path} was ${change}. It is too long to show here: read it with read_file.`;
    room -= patch.length;
    shown.push(room > 0 ? patch : pointerForBuilder);
  }
  return shown.join("\n");
}
