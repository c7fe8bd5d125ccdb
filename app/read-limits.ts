import { z } from "zod";
import { atOnceSchema } from "@/lib/domain/goals/loop-design";

/** The boxes of `LimitFields`, as typed. */
export const limitsShape = {
  maxDollars: z.string(),
  maxMinutes: z.string(),
  maxTokens: z.string(),
  maxIterations: z.string(),
  maxRepeats: z.string(),
};

export const atOnceShape = { atOnce: z.coerce.number().pipe(atOnceSchema) };
