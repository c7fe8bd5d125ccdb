import { z } from "zod";
import { findingSchema } from "../gates/verdict";

/** The five ways in which a loop goes wrong while it still looks busy. */
export const signSchema = z.enum(["dead-retry", "oscillation", "drift", "amplification", "starvation"]);
export type InstabilitySign = z.infer<typeof signSchema>;

/** What a stability scan made of the tries up to one. */
export const scanSchema = z.object({
  signs: z.array(signSchema),
  /** The earlier try whose files were put back, because those after it only did harm. */
  backTo: z.number().nullable(),
  /** What a look in the browser showed. */
  sights: z.array(findingSchema),
});
export type StabilityScan = z.infer<typeof scanSchema>;

/** What one try may use. */
export const budgets = { commands: 10, files: 5, outside: 3, corrections: 10 } as const;
export const budgetSchema = z.enum(["commands", "files", "outside", "corrections"]);
export type Budget = z.infer<typeof budgetSchema>;

/** A fault of the builder's service that may pass. `local` is that of a server on this computer, which seldom does. */
export type Outage = { kind: "limit" | "busy" | "unreachable" | "local"; retryAfterMs: number | null };

/** Why a working goal is doing nothing just now. `turn` is for one of the places that all goals share. */
export const waitSchema = z.object({
  why: z.enum(["turn", "limit", "busy", "unreachable"]),
  until: z.string().nullable(),
});
export type Wait = z.infer<typeof waitSchema>;
