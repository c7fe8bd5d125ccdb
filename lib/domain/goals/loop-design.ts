import { z } from "zod";
import { pricesSchema } from "../builders/price";

export const loopCaps = {
  iterations: { min: 1, max: 100 },
  repeats: { min: 2, max: 5 },
  dollars: { min: 0.01, max: 10_000 },
  minutes: { min: 1, max: 7 * 24 * 60 },
  tokens: { min: 1000, max: 10_000_000_000 },
  atOnce: { min: 1, max: 8 },
} as const;

function within({ min, max }: { min: number; max: number }): z.ZodNumber {
  return z.number().min(min).max(max);
}

/** Where a goal stops. None can be switched off. */
const goalLimitsSchema = z.object({
  maxIterations: within(loopCaps.iterations).int(),
  /** The same failure, this many times running. */
  maxRepeats: within(loopCaps.repeats).int(),
  /** In US dollars. */
  maxDollars: within(loopCaps.dollars),
  /** Of working time. */
  maxMinutes: within(loopCaps.minutes).int(),
  maxTokens: within(loopCaps.tokens).int(),
});
export type GoalLimits = z.infer<typeof goalLimitsSchema>;

export const defaultLimits: GoalLimits = {
  maxIterations: 50,
  maxRepeats: 3,
  maxDollars: 10,
  maxMinutes: 120,
  maxTokens: 10_000_000,
};

/** How many builders may work at the same time. */
export const atOnceSchema = within(loopCaps.atOnce).int();
export const defaultAtOnce = 4;

/** What a project's new goals start with, and how many tasks of one goal may be built side by side. */
export const projectLimitsSchema = goalLimitsSchema.extend({ atOnce: atOnceSchema });
export type ProjectLimits = z.infer<typeof projectLimitsSchema>;

export const defaultProjectLimits: ProjectLimits = { ...defaultLimits, atOnce: defaultAtOnce };

/** The five questions, answered before any code is written. The limits say when it stops, and when it comes to the owner. */
export const loopDesignSchema = goalLimitsSchema.extend({
  /** What starts it? */
  trigger: z.enum(["owner", "schedule", "webhook"]),
  /** For a schedule: when, in milliseconds since 1970. */
  startAt: z.number().optional(),
  /** What does it check each round? No answer leaves a gate out. */
  check: z.literal("every-gate"),
  /** What does it do? `plan` has the architect split the goal; `one-task` builds it in one go. */
  action: z.enum(["plan", "one-task"]),
  /** Given for this goal alone. They stand over those in Settings. */
  prices: pricesSchema.optional(),
});
export type LoopDesign = z.infer<typeof loopDesignSchema>;

export const defaultLoopDesign: LoopDesign = {
  trigger: "owner",
  check: "every-gate",
  action: "plan",
  ...defaultLimits,
};

export const mostStalls = 5;
