import { z } from "zod";
import { type Check, type CheckRun, checkRunSchema, checkSchema, type StepsCheck, stepsCheckSchema } from "./criterion";

/** A criterion that the owner accepted. It is checked on all later work. */
export const appPromiseSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  goalId: z.string(),
  /** The owner's own sentence. */
  text: z.string(),
  /** Today's way to check it. */
  check: checkSchema,
  /** How it looked when it was proven. */
  picture: z.string().nullable(),
  /** Its latest run outside any goal, on `commit` of the app. */
  lastRun: z.object({ commit: z.string(), at: z.string(), run: checkRunSchema }).nullable(),
  /** `undone`: the work that made it true was undone. It comes back if that work does. */
  state: z.enum(["active", "retired", "undone"]),
  createdAt: z.date(),
});
export type AppPromise = z.infer<typeof appPromiseSchema>;

/** A promise as one goal holds it. `before` is its run on the app as the goal found it. */
export const heldPromiseSchema = appPromiseSchema.pick({ id: true, text: true }).extend({
  /** Null when our record of it cannot be read. It is then not run, and what was seen of it stays on record. */
  check: checkSchema.nullable(),
  /** The steps that follow what this goal renamed or moved. They take its check's place when the work is added. */
  followed: stepsCheckSchema.optional(),
  before: checkRunSchema,
  after: checkRunSchema.nullable(),
  /** The owner let this goal end it. It stands for all other goals until this one is accepted. */
  retired: z.boolean(),
});
export type HeldPromise = z.infer<typeof heldPromiseSchema>;

/** A promise that the owner let the goal `goalId` end. */
export type PromiseEnding = Pick<AppPromise, "id" | "text"> & { goalId: string };

/** One promise's runs in the goals that were held to it, by goal. */
export type RunsByGoal = Map<string, Partial<Record<"before" | "after", CheckRun>>>;

export type RunnablePromise = HeldPromise & { check: Check };

/** Those whose steps change with this goal's work. */
export function followedPromises({
  promises,
}: {
  promises: HeldPromise[];
}): (HeldPromise & { followed: StepsCheck })[] {
  return promises.flatMap(({ followed, ...held }) => (followed && !held.retired ? { ...held, followed } : []));
}
