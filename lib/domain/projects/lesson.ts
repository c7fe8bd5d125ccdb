import { z } from "zod";
import { gateIdSchema } from "../gates/verdict";

/** In one project. */
export const mostLessons = 50;
export const goalsForRootCause = 2;
const goalsForRule = 3;

/** One goal in which a gate stopped this cause, and then passed the mended work. Or one release that was rolled back. */
const sourceSchema = z.object({
  goalId: z.string().nullable(),
  /** With all the goals that it held, since nothing shows which of them was at fault, or that any was. */
  release: z.object({ id: z.string(), goalIds: z.array(z.string()) }).optional(),
  tries: z.array(z.number()),
  files: z.array(z.string()),
});
export type LessonSource = z.infer<typeof sourceSchema>;

/** All of its words are the gate's own. None is a model's, so nothing that a builder says can become one. */
export const lessonSchema = z.object({
  projectId: z.string(),
  /** The gate and the kind of fault. */
  cause: z.string(),
  gate: gateIdSchema.or(z.literal("live-site")),
  title: z.string(),
  advice: z.string(),
  sources: z.array(sourceSchema),
  /** `no-rule`: the owner did not want it as one. A deleted one is remembered only so that the same goals do not teach it again. */
  state: z.enum(["noted", "rule", "no-rule", "deleted"]),
  seenAt: z.date(),
});
export type Lesson = z.infer<typeof lessonSchema>;

/** What one goal has to teach. */
export type Teaching = Pick<Lesson, "cause" | "gate" | "title" | "advice"> & { source: LessonSource };

export function isProposedRule({ state, sources }: Pick<Lesson, "state" | "sources">): boolean {
  return state === "noted" && sources.length >= goalsForRule;
}
