import { type Finding, kindOf } from "../domain/gates/verdict";
import type { Flake } from "../domain/goals/flake";
import { digest } from "./commands/digest";
import type { Judgement } from "./gate";

const sentences: Record<Flake, string> = {
  "flaked-once": "failed once, and then passed each time that we ran it again.",
  flaky: "passes one time and fails the next, even without this work. So we could not check it.",
  intermittent: "now fails some of the time. We did not see it do that without this work.",
};

export function flakeRule(flake: Flake, id: string): string {
  return `${flake}#${digest(id)}`;
}

/** It stops nothing by itself. A test or promise that the work made flaky is also found to be broken. */
export function flakeFinding(flake: Flake, id: string, subject: string): Finding {
  return {
    file: null,
    line: null,
    rule: flakeRule(flake, id),
    headline: `${subject} ${sentences[flake]}`,
    detail:
      "It both passed and failed on the same code. Look for chance, the clock, a race, or data left by an earlier run.",
    fix: "Make it give the same answer each time.",
    standing: "minor",
  };
}

/** Beside one that could not be checked, a pass is only a warning. */
export function withFlakes(judgement: Judgement, flakes: Finding[]): Judgement {
  const [first] = flakes.toSorted((one, other) => Number(isUnchecked(other)) - Number(isUnchecked(one)));
  if (!first) return judgement;
  const findings = [...judgement.findings, ...flakes];
  if (judgement.status !== "pass" && judgement.status !== "warn") return { ...judgement, findings };
  return {
    ...judgement,
    status: isUnchecked(first) ? "warn" : judgement.status,
    headline: `${judgement.headline} ${first.headline}`,
    findings,
  };
}

function isUnchecked(finding: Finding): boolean {
  return kindOf(finding) === "flaky";
}
