import path from "node:path";
import { actions } from "../../domain/actions/action-table";
import type { BlastArea } from "../../domain/goals/autonomy";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { both } from "../../domain/goals/goal-change";
import type { Task } from "../../domain/goals/task";
import type { History } from "../../git/types";
import { areasInPaths, areasInText } from "../../policy/blast-radius/blast-radius";
import { listGoals } from "../../store/goals/goals";
import { openGoalCheckout } from "../goal-checkout";
import type { EngineStep } from "../step";
import { raiseCautions } from "../triage/cautions";
import { findExactReplacement } from "../triage/exact-replacement";
import { keepOrKick } from "../triage/keep-or-kick";
import { locateReplacement } from "../triage/quick-lane";
import { planTier } from "../triage/tier";

/** Gives each new task its lane and its tier, and judges the blast radius from the goal and from the plan. No model is called. */
export const triage: EngineStep = {
  actionId: actions.editTask.id,
  async run(context) {
    const { goal, project } = context;
    const { history } = openGoalCheckout(context);
    const pastTasks = await quickLaneHistory(project.id);
    const inGoal = [goal.text, ...activeCriteria(goal).map(({ text }) => text)].flatMap((text) => areasInText(text));
    const inTask = ({ title, files, touches }: Task): BlastArea[] => [
      ...touches,
      ...areasInText(title),
      ...areasInPaths(files),
    ];

    // A risky goal makes the tasks that show the risk Critical. Where none shows it, any of them could carry it.
    const anyCouldCarryIt = inGoal.length > 0 && goal.tasks.every((task) => inTask(task).length === 0);

    const tasks: Task[] = [];
    for (const planned of goal.tasks) {
      if (planned.tier !== null) {
        tasks.push(planned);
        continue;
      }
      const task = await withReplacement(history, goal, {
        ...planned,
        files: planned.files.map((file) => path.posix.normalize(file)),
      });
      const { line, lane } = keepOrKick(task, pastTasks);
      const tier = planTier(task, { kept: lane === "quick", critical: anyCouldCarryIt || inTask(task).length > 0 });
      tasks.push({ ...task, triage: line, lane, tier });
    }
    return both({ set: { tasks } }, raiseCautions(goal, { goal: inGoal, plan: tasks.flatMap(inTask) }));
  },
};

/** A task that spells out one exact replacement needs no model, even if nobody said what kind it is. */
async function withReplacement(history: History, goal: Goal, task: Task): Promise<Task> {
  const text = goal.tasks.length === 1 && !findExactReplacement(task.title) ? goal.text : task.title;
  const replacement = findExactReplacement(text);
  if (!replacement) return task;
  if (task.kind !== null || task.verifier !== null)
    return /^(replace|rename)$/i.test(task.kind ?? "") ? { ...task, replacement } : task;
  const files = task.files.length > 0 ? task.files : await locateReplacement(history, text);
  return files ? { ...task, files, replacement, kind: "replace", verifier: "diff" } : task;
}

/** How the tasks that this project's quick lane took have ended. */
async function quickLaneHistory(projectId: string): Promise<{ kind: string; passed: boolean }[]> {
  return (await listGoals({ projectId, take: 200 }))
    .flatMap(({ tasks }) => tasks)
    .filter(({ triage, lane, state }) => triage?.startsWith("KEEP") && (lane !== "quick" || state === "kept"))
    .map(({ kind, lane }) => ({ kind: kind ?? "", passed: lane === "quick" }));
}
