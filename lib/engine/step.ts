import type { Checkout } from "../checkout/checkout";
import type { Goal, GoalWorkspace } from "../domain/goals/goal";
import type { GoalChange } from "../domain/goals/goal-change";
import type { Attempt, Task } from "../domain/goals/task";
import type { Project } from "../domain/projects/project";
import type { EngineParts, Repository } from "./computer";
import type { GoalRun } from "./run/goal-run";
import { currentTask } from "./task-order";

/** Work on a draft has no `goalRun`. `checkouts` are those that the step has opened, by their place, and it ends by closing them. */
export type StepContext = EngineParts & {
  repository: Repository;
  goal: Goal;
  project: Project;
  confined: boolean;
  signal: AbortSignal;
  checkouts: Map<string, Checkout>;
  goalRun?: GoalRun;
};

/** Small and repeatable: stored state in, a change out. After a crash it simply runs again. */
export type EngineStep = {
  /** Its action. Null for a step that goes to `act()` itself. */
  actionId: number | ((goal: Goal) => number) | null;
  run: (context: StepContext) => Promise<GoalChange>;
};

// `nextStep` sends a goal to a step only once these exist.

export function workspaceOf(goal: Goal): GoalWorkspace {
  return required(goal.workspace, "workspace");
}

export function taskOf(goal: Goal): Task {
  return required(currentTask(goal), "open task");
}

export function attemptOf(goal: Goal): Attempt {
  return required(goal.attempts.at(-1), "attempt");
}

export function required<Value>(value: Value | null | undefined, name: string): Value {
  if (value === null || value === undefined) throw new Error(`The goal has no ${name} at this step`);
  return value;
}
