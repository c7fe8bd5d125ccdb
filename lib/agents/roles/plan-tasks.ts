import { z } from "zod";
import { type LayerRule, layerRuleSchema } from "../../domain/gates/gate-settings";
import { blastAreaSchema } from "../../domain/goals/autonomy";
import type { Criterion } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import { warningsIn } from "../../domain/goals/words/warnings";
import { ok } from "../../domain/problem";
import { runRole, type TurnContext, type TurnResult } from "../run-role";
import { askOwner } from "../tools/ask-owner";
import { readingTools } from "../tools/reading-tools";
import { brief, commandsOfGoal, describeProject, describeReported, listCriteria, listHints } from "./brief";
import { showNamedFiles } from "./named-files";
import { readWishesSchema, wishesGuide, wishesOf } from "./read-wishes";

const instructions = `You plan the work for a goal. Look at the code, then call finish with tasks, in the order to do them.
Use as few tasks as make sense: each is one small, coherent change that leaves the app working, and one task is often enough.
Give each a short title that an owner who cannot read code would understand, the files it will touch, and the numbers of the
criteria it serves. A task that serves no criterion is dropped. Tests are already written: plan none.
Tasks that share no file are built at the same time, so list in dependsOn every task whose code another one needs.
Give each task its kind and verifier truthfully: a small, mechanical one then takes a cheaper lane. For a change of exact text,
use the kind "replace" and a title of the form: Change "old" to "new".
Only if the work gives the app a new layer that must stay apart from another, set that down in layers: it binds all later work.
${wishesGuide}`;

const plannedTaskSchema = z.object({
  title: z.string().trim().min(1).max(200),
  files: z.array(z.string()).max(50).default([]),
  criteria: z.array(z.number()).optional().describe("The numbers of the criteria that it serves"),
  dependsOn: z.array(z.number()).optional().describe("The positions, from 1, of the tasks that it needs"),
  touches: z
    .array(z.string())
    .optional()
    .describe(`Which of these it has any effect on: ${blastAreaSchema.options.join(", ")}`),
  kind: z
    .string()
    .optional()
    .describe(
      "feature, refactor, design, unclear, replace, rename, import-fix, version-bump, config-key, autofix, fixture-update, assertion-fix or boilerplate",
    ),
  verifier: z.string().optional().describe("What shows that it worked: test, typecheck, lint, compile, diff or schema"),
});
export type PlannedTask = z.infer<typeof plannedTaskSchema>;

export type TaskPlan = { tasks: PlannedTask[]; layers: LayerRule[] } & Pick<Goal, "wishes" | "warnings">;

/** Null when the architect ended with no plan. */
export async function planTasks(
  turnContext: TurnContext,
  goal: Goal,
  criteria: Criterion[],
): Promise<TurnResult<TaskPlan | null>> {
  const numbers = criteria.map(({ number }) => number);
  const ended = await runRole(turnContext, {
    role: "architect",
    instructions,
    brief: brief({
      "Your job": "Plan the tasks.",
      "The owner's goal": goal.text,
      ...describeReported(goal),
      "Criteria to meet": listCriteria(criteria),
      "The goal's other criteria": listCriteria(activeCriteria(goal).filter(({ number }) => !numbers.includes(number))),
      "Tasks already done": goal.tasks
        .flatMap(({ title, state }) => (state === "dropped" ? [] : `- ${title}`))
        .join("\n"),
      "The owner's hints": listHints(goal.hints),
      ...(await describeProject(turnContext.checkout.files, commandsOfGoal(goal))),
      ...(await showNamedFiles(turnContext.checkout.files, [goal.text])),
    }),
    tools: [...readingTools, askOwner],
    finish: {
      input: z.object({
        summary: z.string().default(""),
        tasks: z.array(plannedTaskSchema).min(1).max(limits.tasks),
        layers: z.array(layerRuleSchema).max(10).default([]).describe("Pairs of glob patterns"),
        wishes: readWishesSchema,
        warning: z.string().optional().describe("Anything that the owner must know the work will not do"),
      }),
      review: async ({ tasks }) =>
        tasks.some((task) => (task.criteria ?? numbers).some((number) => numbers.includes(number)))
          ? null
          : `No task serves a criterion. Their numbers are ${numbers.join(", ")}.`,
    },
  });
  if (!ended.ok) return ended;
  const { answer } = ended.value;
  return ok(answer && { ...answer, wishes: wishesOf(answer.wishes, goal.criteria), warnings: warningsIn(answer) });
}
