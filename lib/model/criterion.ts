import { z } from "zod";

export const checkFileSchema = z.object({ path: z.string(), content: z.string() });
export type CheckFile = z.infer<typeof checkFileSchema>;

/** How a criterion is checked. Its files are kept here, out of the builder's reach, and restored before each run. */
export const checkSchema = z.object({
  /** The tester's files become part of the app; the owner's are only borrowed. */
  author: z.enum(["owner", "tester"]),
  command: z.array(z.string()).min(1),
  files: z.array(checkFileSchema),
});
export type Check = z.infer<typeof checkSchema>;

export const checkRunSchema = z.object({
  outcome: z.enum(["green", "red", "could-not-check"]),
  excerpt: z.string(),
});
export type CheckRun = z.infer<typeof checkRunSchema>;

export const criterionSchema = z.object({
  /** Counts from 1, and is never reused within a goal. */
  number: z.number(),
  text: z.string(),
  check: checkSchema.nullable(),
  /** The version that counts as "before": the goal's start, or the work that the owner asked to change. */
  beforeCommit: z.string().nullable(),
  before: checkRunSchema.nullable(),
  /** The latest run on kept work. Null until there is one, and again when the owner asks for a change. */
  after: checkRunSchema.nullable(),
  /** The owner took it back when asking for a change. */
  withdrawn: z.boolean(),
});
export type Criterion = z.infer<typeof criterionSchema>;

export type CriterionStatus = "proven" | "already-true" | "unproven";

export function newCriterion(number: number, text: string, check: Check | null = null): Criterion {
  return { number, text, check, beforeCommit: null, before: null, after: null, withdrawn: false };
}

/** Proven takes both halves: red before, green now. */
export function criterionStatus({ before, after }: Criterion): CriterionStatus {
  if (before?.outcome === "red" && after?.outcome === "green") return "proven";
  if (before?.outcome === "green" && (after === null || after.outcome === "green")) return "already-true";
  return "unproven";
}

/** It has a check, which has not yet come out red or green on the old code. */
export function awaitsFirstRun({ check, before }: Criterion): boolean {
  return check !== null && (!before || before.outcome === "could-not-check");
}
