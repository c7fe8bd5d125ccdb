import type { Verdict } from "../model/verdict";
import { buildGate } from "./build/gate";
import type { Evidence, Gate, Judgement } from "./gate";
import { lintGate } from "./lint/gate";
import { proofGate } from "./proof/gate";
import { testsGate } from "./tests/gate";
import { typecheckGate } from "./typecheck/gate";

/** In the order that they run. No setting takes one out. */
const gates: Gate[] = [testsGate, typecheckGate, lintGate, buildGate, proofGate];

const leftForTheEnd: Judgement = {
  status: "not-applicable",
  headline: "This step is tiny, so this check waits for the end.",
  findings: [],
};

export function judgeEvidence(evidence: Evidence): Verdict[] {
  return gates.map(({ judge, ...gate }) => ({
    ...gate,
    ...(evidence.deferred.includes(gate.id) ? leftForTheEnd : judge(evidence)),
  }));
}
