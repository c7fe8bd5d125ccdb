import type { ReactNode } from "react";
import { TextField } from "@/components/ui/field";
import { type GoalLimits, loopCaps } from "@/lib/domain/goals/loop-design";
import { writeLimits } from "@/lib/wording/typed/read-limits";

const { iterations, repeats } = loopCaps;

const fields: { name: keyof GoalLimits; label: string; hint: string }[] = [
  { name: "maxDollars", label: "How much may it spend?", hint: "In US dollars, such as $5." },
  { name: "maxMinutes", label: "How long may it work?", hint: "Such as 2 hours. Waiting does not count." },
  {
    name: "maxIterations",
    label: "How many tries may it make?",
    hint: `From ${iterations.min} to ${iterations.max}. Each step takes at least one try.`,
  },
  {
    name: "maxTokens",
    label: "How many tokens may it use?",
    hint: "Bits of words. This holds even for a free builder.",
  },
  {
    name: "maxRepeats",
    label: "How many times in a row may the same problem come back?",
    hint: `From ${repeats.min} to ${repeats.max}. Then we stop, and come to you.`,
  },
];

export function LimitFields({ limits }: { limits: GoalLimits }): ReactNode {
  const written = writeLimits(limits);
  return (
    <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2 sm:*:last:col-span-2">
      {fields.map((field) => (
        <TextField key={field.name} {...field} className="max-w-56" defaultValue={written[field.name]} />
      ))}
    </div>
  );
}
