import { z } from "zod";

/** For each project. */
export const triggerLimits = { startsAMinute: 10, mergeMs: 5000, queue: 100 } as const;

/** A `message` is a report, whatever else the call asks for. */
export const triggerRequestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("look"), message: z.string().optional() }),
  z.object({ kind: z.literal("report"), message: z.string() }),
  z.object({
    kind: z.literal("goal"),
    goalId: z.string(),
    by: z.enum(["schedule", "webhook"]),
    message: z.string().optional(),
  }),
]);
export type TriggerRequest = z.infer<typeof triggerRequestSchema>;

/** `count` is how many identical events it stands for. */
export type Trigger = { request: TriggerRequest; count: number };

/** What became of a call to the webhook. */
export const fates = ["queued", "merged", "dropped", "replayed", "refused"] as const;
export type Fate = (typeof fates)[number];
