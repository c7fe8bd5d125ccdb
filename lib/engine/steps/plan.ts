import { type PlannedTask, planTasks } from "../../agents/roles/plan-tasks";
import { actions } from "../../domain/actions/action-table";
import { blastAreaSchema } from "../../domain/goals/autonomy";
import { newTask, type Task } from "../../domain/goals/task";
import { wordsReadBy } from "../../domain/goals/words/owners-words";
import { ok } from "../../domain/problem";
import { openGoalCheckout } from "../goal-checkout";
import type { EngineStep } from "../step";
import { cutShort } from "../stops";
import { criteriaToPlan } from "../task-order";
import { locateReplacement } from "../triage/quick-lane";

/** Small tasks for the criteria that have none. The owner's answer to "what does it do?" can make that a single task. */
export const plan: EngineStep = {
  actionId: actions.createTasks.id,
  async run(context) {
    const { goal } = context;
    const criteria = criteriaToPlan(goal);
    const checkout = openGoalCheckout(context);
    const first = goal.tasks.length === 0;
    // One task, or an exact change of text, needs no architect, unless the owner has turned that plan down.
    const turnedDown = goal.proposals.some(({ subject, state }) => subject.kind === "plan" && state === "heeded");
    const needsArchitect =
      turnedDown ||
      (goal.design.action === "plan" && !(first && (await locateReplacement(checkout.history, goal.text))));
    const asked = needsArchitect ? await planTasks(checkout.turnContext, goal, criteria) : ok(null);
    if (!asked.ok) return cutShort(asked);
    // A model that cannot plan may still build, and the gates judge the work either way.
    const whole = { title: first ? goal.text : "Make the changes you asked for", files: [], dependsOn: [] };
    const planned = asked.value ?? { tasks: [whole], layers: [], wishes: [], warnings: [] };
    const unplanned = needsArchitect && !asked.value;

    const tasks = adoptPlan(
      planned.tasks,
      criteria.map(({ number }) => number),
      goal.tasks.length,
    );
    return {
      set: {
        tasks: [...goal.tasks, ...tasks],
        layers: [...(first ? [] : goal.layers), ...planned.layers],
        ...(planned.wishes.length > 0 && { wishes: planned.wishes }),
        warnings: [...new Set([...goal.warnings, ...planned.warnings])],
        ...(needsArchitect && { wordsRead: wordsReadBy("architect", goal) }),
      },
      events: [
        unplanned
          ? { type: "unplanned" }
          : { type: "planned", tasks: tasks.length, dropped: planned.tasks.length - tasks.length },
      ],
    };
  },
};

/** Drops tasks that serve no criterion, and gives the last task any criterion that the plan forgot. */
export function adoptPlan(planned: PlannedTask[], wanted: number[], tasksSoFar: number): Task[] {
  const served = (task: PlannedTask): number[] => wanted.filter((number) => (task.criteria ?? wanted).includes(number));
  const kept = planned.filter((task) => served(task).length > 0);
  const forgotten = wanted.filter((number) => !kept.some((task) => served(task).includes(number)));
  const numberOf = (task: PlannedTask): number => tasksSoFar + kept.indexOf(task) + 1;
  // Where the plan is silent, work toward the same thing is taken to build on itself.
  const sharesCriterion = (one: PlannedTask, other: PlannedTask): boolean =>
    served(one).some((number) => served(other).includes(number));
  return kept.map((task, index) =>
    newTask({
      number: numberOf(task),
      title: task.title,
      files: task.files,
      criteria: index === kept.length - 1 ? [...served(task), ...forgotten] : served(task),
      dependsOn: kept
        .slice(0, index)
        .filter((other) => task.dependsOn?.includes(planned.indexOf(other) + 1) ?? sharesCriterion(task, other))
        .map(numberOf),
      touches: blastAreaSchema.options.filter((area) =>
        task.touches?.some((named) => named.trim().toLowerCase() === area),
      ),
      kind: task.kind ?? null,
      verifier: task.verifier ?? null,
    }),
  );
}
