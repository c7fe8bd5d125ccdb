import { z } from "zod";
import type { Goal } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import type { ProjectCommands } from "../../domain/projects/commands";
import { requireAnswer, type TurnContext, type TurnResult } from "../run-role";
import { readingTools } from "../tools/reading-tools";
import { brief, describeProject, describeReported, listCriteria } from "./brief";
import { readWishesSchema, wishesGuide } from "./read-wishes";

const instructions = `You turn an owner's goal into acceptance criteria. The owner cannot read code.
Look at the app briefly, then call finish with two to five criteria. Each is one short sentence, in the owner's language,
about what a user of the app can see or do, with a concrete example where that helps. Each must be false today and checkable
by an automatic test. Name no files, functions or tools, and add nothing that the owner did not ask for.
If the goal or a criterion is too vague to check ("make it nice"), also give the one question that would make it clear.
Keep a wish about taste, such as "warm and calm", as a criterion in the owner's words: they will judge it by eye.
${wishesGuide} Your criteria are numbered on from the owner's.`;

const answerSchema = z.object({
  summary: z.string().default(""),
  criteria: z.array(z.string().max(limits.criterionCharacters)).max(10).default([]),
  wishes: readWishesSchema,
  question: z.string().max(limits.criterionCharacters).optional(),
});
type Draft = z.infer<typeof answerSchema>;

export async function draftCriteria(
  turnContext: TurnContext,
  goal: Goal,
  commands: ProjectCommands | undefined,
): Promise<TurnResult<Draft>> {
  return requireAnswer(turnContext, {
    role: "architect",
    instructions,
    brief: brief({
      "Your job": "Draft acceptance criteria.",
      "The owner's goal": goal.text,
      ...describeReported(goal),
      "Criteria that the owner already has (do not repeat them)": listCriteria(goal.criteria),
      ...(await describeProject(turnContext.checkout.files, commands)),
    }),
    tools: readingTools,
    finish: {
      input: answerSchema,
      review: async ({ criteria, question }) =>
        criteria.length + goal.criteria.length === 0 && !question
          ? "Give criteria, or a question for the owner."
          : null,
    },
  });
}
