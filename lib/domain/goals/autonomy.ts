import { z } from "zod";

/** A: just do it. R: ask the owner. N: never. */
export const actionClassSchema = z.enum(["A", "R", "N"]);
export type ActionClass = z.infer<typeof actionClassSchema>;

/** Loosest first. */
export const dials = ["autopilot", "checkpoint", "copilot"] as const;
export const dialSchema = z.enum(dials);
export type Dial = z.infer<typeof dialSchema>;

/** Least risk first. */
export const tiers = ["trivial", "low", "standard", "high", "critical"] as const;
export const tierSchema = z.enum(tiers);
export type Tier = z.infer<typeof tierSchema>;

/** Work on these runs as Copilot wherever the dial stands. */
export const blastAreaSchema = z.enum(["sign-in", "money", "production", "migrations", "data-deletion"]);
export type BlastArea = z.infer<typeof blastAreaSchema>;

/** An area that a goal touches, and where that was first seen. Once seen, it stays. */
export const cautionSchema = z.object({ area: blastAreaSchema, seenIn: z.enum(["goal", "plan", "change"]) });
export type Caution = z.infer<typeof cautionSchema>;

/** Who takes a task next, after keep-or-kick. */
export const laneSchema = z.enum(["quick", "full-loop", "architect", "owner"]);
export type Lane = z.infer<typeof laneSchema>;
