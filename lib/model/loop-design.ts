import { z } from "zod";

export const loopCaps = { iterations: { min: 1, max: 100 }, repeats: { min: 2, max: 5 } } as const;

/** The five questions, answered before any code is written. The loop reads its orders from here. */
export const loopDesignSchema = z.object({
  /** What starts it? */
  trigger: z.literal("owner"),
  /** What does it check each round? No answer leaves a gate out. */
  check: z.literal("every-gate"),
  /** What does it do? `plan` has the architect split the goal; `one-task` builds it in one go. */
  action: z.enum(["plan", "one-task"]),
  /** When does it stop? When all is proven, or after this many tries. */
  maxIterations: z.number().int().min(loopCaps.iterations.min).max(loopCaps.iterations.max),
  /** When does it come to the owner? When the same failure has come this many times running. */
  maxRepeats: z.number().int().min(loopCaps.repeats.min).max(loopCaps.repeats.max),
});
export type LoopDesign = z.infer<typeof loopDesignSchema>;

export const defaultLoopDesign: LoopDesign = {
  trigger: "owner",
  check: "every-gate",
  action: "plan",
  maxIterations: 50,
  maxRepeats: 3,
};
