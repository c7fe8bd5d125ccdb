import { z } from "zod";

export const gateIdSchema = z.enum(["tests", "typecheck", "lint", "build", "proof"]);
export type GateId = z.infer<typeof gateIdSchema>;

export const findingSchema = z.object({
  file: z.string().nullable(),
  line: z.number().nullable(),
  rule: z.string(),
  /** For the owner. It is the same whenever the same fault comes back, which is how a repeat is known. */
  headline: z.string(),
  /** For the builder, and under Details. */
  detail: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export const verdictSchema = z.object({
  id: gateIdSchema,
  title: z.string(),
  why: z.string(),
  blocking: z.boolean(),
  status: z.enum(["pass", "fail", "warn", "could-not-check", "not-applicable"]),
  /** What was found, and how much was looked at. */
  headline: z.string(),
  findings: z.array(findingSchema),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** A blocking gate that could not check keeps nothing, just like one that failed. */
export function blocks(verdict: Verdict): boolean {
  return verdict.blocking && (verdict.status === "fail" || verdict.status === "could-not-check");
}
