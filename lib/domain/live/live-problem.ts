import { z } from "zod";
import { problemSchema } from "../problem";
import { figuresSchema } from "./measurement";

/** In one project. */
export const mostLiveProblems = 200;
/** Of one logged error. */
export const mostTexts = 20;

/** The first four are our own findings. The last two are someone else's words. */
const liveProblemKindSchema = z.enum(["down", "errors", "page", "promise", "log", "report"]);
export type LiveProblemKind = z.infer<typeof liveProblemKindSchema>;

export const liveProblemSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  kind: liveProblemKindSchema,
  /** A path, a promise, or the first line of what was logged or reported. */
  subject: z.string(),
  /** For what was logged or reported, its whole text as it first came. */
  details: z.string(),
  /** The other texts that a logged error has come with. */
  variants: z.array(z.string()).nullable(),
  /** How often it came with yet another text, past the most that are kept. */
  unkept: z.number().nullable(),
  count: z.number(),
  /** `gone`: a later look no longer found it. `fixed`: a goal for it went live, and it has not been seen since. */
  state: z.enum(["open", "dismissed", "gone", "fixed"]),
  /** We have drafted a goal for it, and will not again by ourselves. */
  drafted: z.boolean(),
  firstAt: z.date(),
  lastAt: z.date(),
});
export type LiveProblem = z.infer<typeof liveProblemSchema>;
export type ProblemGlance = Omit<LiveProblem, "details" | "variants">;

/** Sightings of one kind with one `signature` are one problem. */
export type ProblemSighting = Pick<LiveProblem, "kind" | "subject" | "details" | "count"> & {
  signature: string;
  /** For a logged error: each text among these sightings, with how many had it. */
  texts?: SeenText[];
};
export type SeenText = { text: string; count: number };

/** What the bounds on a flood can cost: problems taken off a full list, kilobytes of log passed over, a log begun anew. */
export const losses = ["problems-let-go", "log-kilobytes-unread", "log-restarts"] as const;
export type SignalLoss = (typeof losses)[number];

export function textsOf({ details, variants }: Pick<LiveProblem, "details" | "variants">): string[] {
  return [details, ...(variants ?? [])].filter(Boolean);
}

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
