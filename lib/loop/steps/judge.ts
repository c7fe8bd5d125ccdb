import type { Goal } from "../../model/goal";
import { both, type GoalChange } from "../../model/goal-change";
import type { ChangedFile } from "../../model/proposal";
import type { Attempt, Task } from "../../model/task";
import { blocks, type Verdict } from "../../model/verdict";
import { actions } from "../../policy/action-table";
import { failureSignature } from "../../supervision/breaker";
import { areasInChange } from "../../triage/blast-radius";
import { tierForChange } from "../../triage/tier";
import { addedLines } from "../../workspace/changes";
import { raiseCautions } from "../cautions";
import { settleCheckFiles } from "../check-files";
import { openDesk } from "../desk";
import { appChanges, gatherEvidence } from "../gather-evidence";
import { attemptOf, required, type Step, taskOf, workspaceOf } from "../step";
import { cannotContinue } from "../stops";
import { dueCriteria, relevantCriteria, replaceTask } from "../task-order";

/** Puts the checks back, takes a snapshot, and has the gates judge exactly that. */
export const judge: Step = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const task = taskOf(goal);
    const attempt = attemptOf(goal);
    const desk = openDesk(context);
    const built = required(attempt.tree, "snapshot");
    const changed = await appChanges(desk.copy.folder, goal, head, built);
    const { tier, risk } = await reassess(desk.copy.folder, goal, task, built, changed);

    // Changing nothing is fair only if earlier tasks have already made all of this task's criteria true.
    const changedApp = changed.length > 0;
    const due = changedApp ? dueCriteria(goal, task) : relevantCriteria(goal, task);
    const mayBeUnchanged = due.every(
      ({ before, beforeCommit }) => before?.outcome === "green" || beforeCommit !== head,
    );

    await desk.reset(head, built);
    await settleCheckFiles(desk, goal, due);
    const tree = await desk.snapshot();
    const express = tier === "trivial" && !attempt.retiresTests ? task.verifier : null;
    const { verdicts, commands, checks, retired } = await gatherEvidence(desk, goal, {
      from: head,
      to: tree,
      due,
      mayBeUnchanged,
      express,
      retiresTests: attempt.retiresTests,
    });
    await desk.reset(head, tree);

    const judged = { ...attempt, tree, verdicts };
    const blocker = judged.verdicts.find(blocks);
    if (blocker) return both(risk, reject(goal, judged, blocker));
    const results = { commands, checks, changedApp, retiredTests: retired };
    return both(risk, { attempt: { ...judged, state: "passed", results } });
  },
};

/** The plan only guessed. Blast radius and tier are judged again from the real change, and only ever go up. */
async function reassess(
  folder: string,
  goal: Goal,
  task: Task,
  tree: string,
  changed: ChangedFile[],
): Promise<{ tier: Task["tier"]; risk: GoalChange }> {
  const files = [];
  for (const { path } of changed)
    files.push({ path, addedLines: await addedLines(folder, workspaceOf(goal).head, tree, path) });
  const areas = areasInChange(files);
  const tier = tierForChange(required(task.tier, "tier"), changed, areas.length > 0);
  const raised: GoalChange =
    tier === task.tier
      ? {}
      : {
          set: { tasks: replaceTask(goal, { ...task, tier }) },
          events: [{ type: "tier-raised", task: task.number, tier }],
        };
  return { tier, risk: both(raiseCautions(goal, { change: areas }), raised) };
}

function reject(goal: Goal, attempt: Attempt, { headline }: Verdict): GoalChange {
  const signature = failureSignature(attempt.verdicts);
  const repeat = signature === goal.attempts.at(-2)?.signature;
  const rejected: GoalChange = {
    attempt: { ...attempt, state: "rejected", signature },
    events: [{ type: "rejected", attempt: attempt.number, headline, repeat }],
  };
  // Models fill in optional fields with "N/A", so their word alone counts only once the failure has come back.
  const { stuck } = attempt;
  return stuck && (stuck.declinedProposal || repeat) ? both(rejected, cannotContinue(stuck)) : rejected;
}
