import { tokensOf } from "../../../domain/builders/builder";
import { countedCost } from "../../../domain/builders/usage";
import type { Goal } from "../../../domain/goals/goal";
import { dollars, duration, largeNumber, workingTime } from "../../../wording/amounts";
import { capitalised } from "../../../wording/count";
import { formatCost } from "../../../wording/goals/spend";

/** `share` runs from 0 to 1. */
export type Gauge = { name: string; used: string; limit: string; share: number; note?: string };

export function gaugesOf({ usage, design, workedMs, attempts, capsCountFrom, builder }: Goal): Gauge[] {
  // Carrying on gives a fresh allowance, so only the tries since then count toward the limit.
  const counted = attempts.length - capsCountFrom;
  const isUnpriced = usage.cost === null;
  const cost = countedCost(usage);
  const gauges: Gauge[] = [
    {
      name: "Spent",
      used: isUnpriced ? formatCost({ cost }).replace(/^\$/, "About $$") : formatCost({ cost }),
      limit: dollars(design.maxDollars),
      share: cost / design.maxDollars,
      note: builder.kind === "practice" ? "Practice is free." : isUnpriced ? "This is an estimate." : undefined,
    },
    {
      name: "Time at work",
      used: capitalised(workingTime(workedMs)),
      limit: duration(design.maxMinutes),
      share: workedMs / 60_000 / design.maxMinutes,
    },
    {
      name: "Tries",
      used: String(counted),
      limit: String(design.maxIterations),
      share: counted / design.maxIterations,
      note: capsCountFrom > 0 ? `And ${capsCountFrom} before you told us to go on.` : undefined,
    },
    {
      name: "Tokens (bits of words)",
      used: largeNumber(tokensOf(usage)),
      limit: largeNumber(design.maxTokens),
      share: tokensOf(usage) / design.maxTokens,
      note: usage.estimated ? "Part of this is our own rough count." : undefined,
    },
  ];
  return gauges.map((gauge) => ({ ...gauge, share: Math.min(1, gauge.share) }));
}
