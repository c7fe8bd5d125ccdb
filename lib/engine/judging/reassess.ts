import type { Tier } from "../../domain/goals/autonomy";
import type { Goal } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import type { ChangedFile } from "../../domain/goals/proposal";
import type { Task } from "../../domain/goals/task";
import type { History } from "../../git/types";
import { areasInChange } from "../../policy/blast-radius/blast-radius";
import { required, workspaceOf } from "../step";
import { replaceTask } from "../task-order";
import { raiseCautions } from "../triage/cautions";
import { tierForChange } from "../triage/tier";

/** The plan only guessed. Blast radius and tier are judged again from the real change, and only ever go up. */
export async function reassess(
  history: History,
  goal: Goal,
  task: Task,
  tree: string,
  changed: ChangedFile[],
): Promise<{ tier: Tier; risk: GoalChange }> {
  const files = [];
  for (const { path } of changed)
    files.push({ path, addedLines: await history.addedLines(workspaceOf(goal).head, tree, path) });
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
