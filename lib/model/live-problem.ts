import { z } from "zod";
import { figuresSchema } from "./measurement";
import { problemSchema } from "./problem";

/** In one project. */
export const mostLiveProblems = 200;

/** The first four are our own findings. The last two are someone else's words. */
const liveProblemKindSchema = z.enum(["down", "errors", "page", "promise", "log", "report"]);
export type LiveProblemKind = z.infer<typeof liveProblemKindSchema>;

export const liveProblemSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  kind: liveProblemKindSchema,
  /** A path, a promise, or the first line of what was logged or reported. */
  subject: z.string(),
  details: z.string(),
  count: z.number(),
  /** `gone`: a later look no longer found it. `fixed`: a goal for it went live, and it has not been seen since. */
  state: z.enum(["open", "dismissed", "gone", "fixed"]),
  /** We have drafted a goal for it, and will not again by ourselves. */
  drafted: z.boolean(),
  firstAt: z.date(),
  lastAt: z.date(),
});
export type LiveProblem = z.infer<typeof liveProblemSchema>;

/** Sightings of one kind with one `signature` are one problem. */
export type Sighting = Pick<LiveProblem, "kind" | "subject" | "details" | "count"> & { signature: string };

export function isOurFinding({ kind }: Pick<LiveProblem, "kind">): boolean {
  return kind !== "log" && kind !== "report";
}

export const lookoutSchema = z.object({
  scheduledAt: z.date().nullable(),
  look: z
    .object({ at: z.number(), figures: figuresSchema.nullable(), logProblem: problemSchema.nullable() })
    .nullable(),
  /** How far the log has been read. `identity` changes when another file takes its place. */
  log: z.object({ identity: z.string(), offset: z.number() }).nullable(),
  /** The promises that have been seen to hold on the live site. Others may need test data. */
  held: z.array(z.string()).nullable(),
});
export type Lookout = z.infer<typeof lookoutSchema>;
