import { type Criterion, wantsWork } from "../domain/goals/criterion";
import { activeCriteria, type Goal } from "../domain/goals/goal";
import { type Task, tasksAfter } from "../domain/goals/task";

type Plan = Pick<Goal, "criteria" | "tasks">;

export function currentTask({ tasks }: Pick<Goal, "tasks">): Task | undefined {
  return tasks.find(({ state }) => state === "open");
}

/** Criteria that want work, and that no task serves yet. */
export function criteriaToPlan(goal: Plan): Criterion[] {
  return activeCriteria(goal).filter(
    (criterion) => wantsWork(criterion) && !goal.tasks.some((task) => task.criteria.includes(criterion.number)),
  );
}

/** A criterion must be green once the last task that serves it ends, and from then on. */
export function dueCriteria(goal: Plan, task: Task): Criterion[] {
  const later = tasksAfter(goal, task);
  return activeCriteria(goal).filter(
    ({ number, before, after }) =>
      before?.outcome === "green" ||
      after?.outcome === "green" ||
      !later.some((other) => other.criteria.includes(number)),
  );
}

/** The due criteria, and those that the task works toward. */
export function relevantCriteria(goal: Plan, task: Task): Criterion[] {
  const due = dueCriteria(goal, task);
  return activeCriteria(goal).filter(
    (criterion) => due.includes(criterion) || task.criteria.includes(criterion.number),
  );
}

export function replaceCriteria(goal: Pick<Goal, "criteria">, changed: Criterion[]): Criterion[] {
  return goal.criteria.map((criterion) => changed.find(({ number }) => number === criterion.number) ?? criterion);
}

export function replaceTask(goal: Pick<Goal, "tasks">, changed: Task): Task[] {
  return goal.tasks.map((task) => (task.number === changed.number ? changed : task));
}
