import { z } from "zod";

export const homePath = "/";

/** One request. `status` is null when no answer came. */
const hitSchema = z.object({
  path: z.string(),
  good: z.boolean(),
  status: z.number().nullable(),
  ms: z.number(),
});
export type Hit = z.infer<typeof hitSchema>;

const roundSchema = z.object({ hits: z.array(hitSchema), metric: z.number().nullable() });
export type Round = z.infer<typeof roundSchema>;

const promiseResultSchema = z.object({ text: z.string(), outcome: z.enum(["green", "red", "could-not-check"]) });
export type PromiseResult = z.infer<typeof promiseResultSchema>;

/** What a visitor would find wrong with a page. `subject` is the file or the error, and `key` is the same while the flaw is. */
const pageFlawSchema = z.object({
  /** `unjudged`: it is blank, perhaps only because we let it send nothing. */
  flaw: z.enum(["blank", "error", "listing", "unjudged", "script", "file", "picture"]),
  path: z.string(),
  subject: z.string(),
  key: z.string(),
});
export type PageFlaw = z.infer<typeof pageFlawSchema>;

/** What a real browser showed. `unopened` are the pages that there was no room or time for. */
const sightsSchema = z.object({
  opened: z.array(z.string()),
  unopened: z.array(z.string()),
  flaws: z.array(pageFlawSchema),
});
export type Sights = z.infer<typeof sightsSchema>;

export const measurementSchema = z.object({
  rounds: z.array(roundSchema),
  /** What the site linked to at the end. */
  pages: z.array(z.string()),
  promises: z.array(promiseResultSchema),
  /** Null with no browser. */
  sights: sightsSchema.nullable(),
});
export type Measurement = z.infer<typeof measurementSchema>;

const brokenPageSchema = hitSchema.pick({ path: true, status: true });
export type BrokenPage = z.infer<typeof brokenPageSchema>;

/** A measurement, summed up. `requests` and `failed` leave the broken pages out. */
export const figuresSchema = z.object({
  /** `silent`: too few answers to judge by. `down`: the home page never worked. */
  signal: z.enum(["up", "down", "silent"]),
  requests: z.number(),
  failed: z.number(),
  ms: z.number().nullable(),
  pages: z.number(),
  broken: z.array(brokenPageSchema),
  metric: z.number().nullable(),
  promises: z.array(promiseResultSchema),
  sights: sightsSchema.nullable(),
});
export type Figures = z.infer<typeof figuresSchema>;

/** A rise counts only past these. */
export const thresholdsSchema = z.object({ errorRise: z.number(), slowerTimes: z.number(), slowerMs: z.number() });
export type Thresholds = z.infer<typeof thresholdsSchema>;

export const usualThresholds: Thresholds = { errorRise: 0.05, slowerTimes: 2, slowerMs: 250 };

const change = { before: z.number(), after: z.number() };

const regressionSchema = z.discriminatedUnion("kind", [
  brokenPageSchema.extend({ kind: z.literal("page") }),
  pageFlawSchema.extend({ kind: z.literal("flaw") }),
  z.object({ kind: z.literal("errors"), ...change }),
  z.object({ kind: z.literal("slow"), path: z.string().nullable(), ...change }),
  z.object({ kind: z.literal("metric"), ...change }),
  z.object({ kind: z.literal("promise"), text: z.string() }),
]);
export type Regression = z.infer<typeof regressionSchema>;

export const validationSchema = z.object({
  figures: figuresSchema,
  worse: z.array(regressionSchema),
  /** Times that it looked worse, and a second measurement did not agree. */
  blips: z.number(),
  /** Which version the site serves: this one, `part` of it, the `old` one, or one that gives no sign. */
  version: z.enum(["new", "part", "old", "unknown"]),
});
export type Validation = z.infer<typeof validationSchema>;
export type LiveVersion = Validation["version"];
