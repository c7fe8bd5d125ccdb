import { z } from "zod";
import { problemSchema } from "../problem";
import { stepDraftingSchema } from "./step-drafting";

/** What only a goal that has not started has. */
export const goalDraftSchema = z.object({
  /** The owner has confirmed it, and it waits for its trigger. */
  armed: z.boolean(),
  /** The earlier words of the goal, which its list was made for. */
  listedFor: z.string().nullable(),
  /** How the architect's drafting of criteria went. Null when it was never asked. */
  drafting: z
    .discriminatedUnion("state", [
      z.object({ state: z.literal("running") }),
      z.object({ state: z.literal("finished"), question: z.string().nullable() }),
      z.object({ state: z.literal("failed"), problem: problemSchema }),
    ])
    .nullable(),
  stepDrafting: stepDraftingSchema.nullable(),
});
export type GoalDraft = z.infer<typeof goalDraftSchema>;
