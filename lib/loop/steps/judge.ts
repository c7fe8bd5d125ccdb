import { judgeEvidence } from "../../gates/gates";
import { blocks } from "../../model/verdict";
import { actions } from "../../policy/action-table";
import { failureSignature } from "../../supervision/breaker";
import { settleCheckFiles } from "../check-files";
import { openDesk } from "../desk";
import { appChanges, gatherEvidence } from "../gather-evidence";
import { attemptOf, required, type Step, taskOf, workspaceOf } from "../step";
import { dueCriteria, relevantCriteria } from "../task-order";

/** Puts the checks back, takes a snapshot, and has the gates judge exactly that. */
export const judge: Step = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const task = taskOf(goal);
    const attempt = attemptOf(goal);
    const desk = await openDesk(context);
    const built = required(attempt.tree, "snapshot");

    // Changing nothing is fair only if earlier tasks have already made all of this task's criteria true.
    const changedApp = (await appChanges(desk.copy.folder, goal, head, built)).length > 0;
    const due = changedApp ? dueCriteria(goal, task) : relevantCriteria(goal, task);
    const mayBeUnchanged = due.every(
      ({ before, beforeCommit }) => before?.outcome === "green" || beforeCommit !== head,
    );

    await desk.reset(head, built);
    await settleCheckFiles(desk, goal, due);
    const tree = await desk.snapshot();
    const { evidence, checks } = await gatherEvidence(desk, goal, { from: head, to: tree, due, mayBeUnchanged });
    await desk.reset(head, tree);

    const verdicts = judgeEvidence(evidence);
    const blocker = verdicts.find(blocks);
    if (!blocker) {
      return {
        attempt: {
          ...attempt,
          state: "passed",
          tree,
          verdicts,
          results: { commands: evidence.after, checks, changedApp },
        },
      };
    }
    const signature = failureSignature(verdicts);
    const repeat = signature === goal.attempts.at(-2)?.signature;
    return {
      attempt: { ...attempt, state: "rejected", tree, verdicts, signature },
      events: [{ type: "rejected", attempt: attempt.number, headline: blocker.headline, repeat }],
    };
  },
};
