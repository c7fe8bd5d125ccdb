import type { CheckUp } from "../../../domain/gates/check-up";
import type { Verdict } from "../../../domain/gates/verdict";
import type { Tone } from "../../../wording/activity/event-sentence";
import { count } from "../../../wording/count";
import { gapsOf } from "../../goals/views/gaps";
import { type FixableFault, faultsOf, isDangerous } from "../faults";
import { checkUpGates, harmRank } from "../harm-order";

export type Summary = { tone: Tone; sentence: string };

export function summaryOf(checkUp: CheckUp | null): Summary {
  if (!checkUp) return { tone: "neutral", sentence: "Find out how safe and sound your app is." };
  if (checkUp.state === "running") return { tone: "working", sentence: "We are checking your app." };
  if (checkUp.state === "failed") return { tone: "bad", sentence: "We could not check your app." };
  const verdicts = verdictsOf(checkUp);
  const faults = faultsIn(checkUp);
  const unsafe = faults.filter(isDangerous);
  const partial = gapsOf(verdicts).some(({ harmless }) => !harmless);
  const found = `We found ${count(faults.length, "problem")}`;
  if (unsafe.length > 0) {
    const which =
      unsafe.length === faults.length ? "that" : `in all, and ${count(unsafe.length, "of them", "of them")}`;
    return { tone: "bad", sentence: `${found} ${which} could put your app or its users at risk.` };
  }
  if (!verdicts.some(({ status }) => status === "pass") && faults.length === 0)
    return { tone: "attention", sentence: "We could check too little of this app to say how it is." };
  if (!partial) return { tone: faults.length === 0 ? "good" : "attention", sentence: `${found} in what we checked.` };
  const joint = faults.length === 0 ? "but" : "and";
  return { tone: "attention", sentence: `${found}, ${joint} there are things that we could not check.` };
}

export function faultsIn(checkUp: CheckUp): FixableFault[] {
  return verdictsOf(checkUp).flatMap((verdict) => faultsOf(checkUp.projectId, verdict));
}

export function verdictsOf({ verdicts }: CheckUp): Verdict[] {
  return verdicts
    .filter(({ id }) => checkUpGates.includes(id))
    .sort((first, second) => harmRank(first.id) - harmRank(second.id));
}
