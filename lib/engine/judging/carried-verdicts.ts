import type { GateId } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { conclude } from "../../gates/conclude";
import type { Judgement } from "../../gates/gate";
import { count } from "../../wording/count";

const carried: { id: GateId; passed: (steps: string) => string; nothingToCheck: string }[] = [
  {
    id: "review",
    passed: (steps) => `A fresh reviewer read the work of ${steps}, and found no fault.`,
    nothingToCheck: "The change is so small that no reviewer read it.",
  },
  {
    id: "claims",
    passed: (steps) => `We held the builder's words up to the work of ${steps}, and saw no clash.`,
    nothingToCheck: "The builder said nothing about its work.",
  },
];

/** These two judge each step as it was made. The final check gives the sum of their answers on the steps that were kept. */
export function carriedVerdicts({ attempts }: Goal): Partial<Record<GateId, Judgement>> {
  const kept = attempts.filter(({ state }) => state === "kept").flatMap(({ verdicts }) => verdicts);
  return Object.fromEntries(
    carried.map(({ id, passed, nothingToCheck }) => {
      const answers = kept.filter((verdict) => verdict.id === id && verdict.status !== "not-applicable");
      const findings = answers.flatMap((verdict) => verdict.findings);
      const words = { passed: passed(count(answers.length, "step")), nothingToCheck };
      return [id, conclude({ findings, looked: answers.length }, words)];
    }),
  );
}
