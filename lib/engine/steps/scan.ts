import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import type { StabilityScan } from "../../domain/goals/supervision";
import { standingAttempt } from "../../domain/goals/task";
import { openGoalCheckout } from "../goal-checkout";
import { appChanges } from "../judging/read-work";
import { lookInBrowser } from "../proof/look-in-browser";
import { attemptOf, type EngineStep, required, taskOf, workspaceOf } from "../step";
import { triesBeforeRefining } from "../supervision/ladder";
import { currentApproach } from "../supervision/progress";
import { type Aim, scanTries, type Try } from "../supervision/stability";
import { dueCriteria } from "../task-order";

/** The stability scan: what the tries at a task say when they are laid side by side. No model is called. */
export const scan: EngineStep = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const checkout = openGoalCheckout(context);
    const tries = await readTries(goal, async (from, to) =>
      (await appChanges(checkout.history, goal, from, to)).map(({ path }) => path),
    );
    const found = scanTries(tries, aimOf(goal));
    const tree = required(
      tries.find(({ number }) => number === (found.backTo ?? attemptOf(goal).number))?.tree,
      "snapshot",
    );
    await checkout.reset(head, tree);
    const sights = found.signs.includes("starvation") ? await lookInBrowser(checkout, goal, tree) : [];
    return recordScan(goal, { ...found, sights });
  },
};

function aimOf(goal: Goal): Aim {
  const task = taskOf(goal);
  const open = dueCriteria(goal, task).filter(({ before, after }) => (after ?? before)?.outcome === "red");
  return { files: task.files, criteria: open.length };
}

async function readTries(goal: Goal, filesBetween: (from: string, to: string) => Promise<string[]>): Promise<Try[]> {
  const tries: Try[] = [];
  for (const attempt of currentApproach(goal.attempts)) {
    const builtOn = standingAttempt(goal.attempts.slice(0, attempt.number - 1))?.tree ?? workspaceOf(goal).head;
    tries.push({ ...attempt, changed: await filesBetween(builtOn, required(attempt.tree, "snapshot")) });
  }
  return tries;
}

function recordScan(goal: Goal, found: StabilityScan): GoalChange {
  const { signs, backTo } = found;
  const startsRefining = currentApproach(goal.attempts).length === triesBeforeRefining;
  return {
    attempt: { ...attemptOf(goal), scan: found },
    events: [
      ...signs.map((sign, index) => ({ type: "unsteady", sign, backTo: index === 0 ? backTo : null }) as const),
      ...(startsRefining ? [{ type: "refining", task: taskOf(goal).number } as const] : []),
    ],
  };
}
