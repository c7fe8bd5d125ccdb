import type { Tier } from "../model/autonomy";
import type { Goal } from "../model/goal";
import { both, type GoalChange } from "../model/goal-change";
import type { ChangedFile } from "../model/proposal";
import type { Task } from "../model/task";
import { areasInChange } from "../triage/blast-radius";
import { tierForChange } from "../triage/tier";
import { addedLines } from "../workspace/changes";
import { raiseCautions } from "./cautions";
import { required, workspaceOf } from "./step";
import { replaceTask } from "./task-order";

/** The plan only guessed. Blast radius and tier are judged again from the real change, and only ever go up. */
export async function reassess(
  folder: string,
  goal: Goal,
  task: Task,
  tree: string,
  changed: ChangedFile[],
): Promise<{ tier: Tier; risk: GoalChange }> {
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
