import type { GateId } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { conclude } from "../../gates/conclude";
import type { Judgement } from "../../gates/gate";
import { gates } from "../../gates/gates";
import { count } from "../../wording/count";

/** Some gates judge each step as it was made. The final check gives the sum of their answers on the steps that were kept. */
export function carriedVerdicts({ attempts }: Goal): Partial<Record<GateId, Judgement>> {
  const kept = attempts.filter(({ state }) => state === "kept").flatMap(({ verdicts }) => verdicts);
  return Object.fromEntries(
    gates.flatMap(({ id, schedule }) => {
      if (schedule.when !== "each-step") return [];
      const { passed, nothingToCheck } = schedule;
      const answers = kept.filter((verdict) => verdict.id === id && verdict.status !== "not-applicable");
      const findings = answers.flatMap((verdict) => verdict.findings);
      const words = { passed: passed(count(answers.length, "step")), nothingToCheck };
      return [[id, conclude({ findings, looked: answers.length }, words)]];
    }),
  );
}
