import type { GateId } from "../domain/gates/verdict";
import { boundariesGate } from "./boundaries/gate";
import { buildGate } from "./build/gate";
import { claimsGate } from "./claims/gate";
import { codeSecurityGate } from "./code-security/gate";
import { complexityGate } from "./complexity/gate";
import { cyclesGate } from "./cycles/gate";
import { deadCodeGate } from "./dead-code/gate";
import { duplicationGate } from "./duplication/gate";
import { faultToleranceGate } from "./fault-tolerance/gate";
import type { Gate } from "./gate";
import { lintGate } from "./lint/gate";
import { memoryGate } from "./memory/gate";
import { modelPinGate } from "./model-pin/gate";
import { packagesGate } from "./packages/gate";
import { permissionsGate } from "./permissions/gate";
import { preflightGate } from "./preflight/gate";
import { proofGate } from "./proof/gate";
import { readinessGate } from "./readiness/gate";
import { reviewGate } from "./review/gate";
import { secretsGate } from "./secrets/gate";
import { sideEffectsGate } from "./side-effects/gate";
import { skillsGate } from "./skills/gate";
import { testIntegrityGate } from "./test-integrity/gate";
import { testsGate } from "./tests/gate";
import { typecheckGate } from "./typecheck/gate";
import { visualGate } from "./visual/gate";

/** In the order that they run. No setting takes one out, and every other list of gates is drawn from this one. */
const listed = [
  preflightGate,
  testsGate,
  typecheckGate,
  lintGate,
  buildGate,
  testIntegrityGate,
  duplicationGate,
  complexityGate,
  cyclesGate,
  boundariesGate,
  deadCodeGate,
  codeSecurityGate,
  secretsGate,
  readinessGate,
  faultToleranceGate,
  claimsGate,
  packagesGate,
  modelPinGate,
  memoryGate,
  skillsGate,
  reviewGate,
  proofGate,
  visualGate,
  sideEffectsGate,
  permissionsGate,
];

// The layers below cannot import the list, so they learn the type of its ids this way.
declare module "../domain/gates/verdict" {
  interface GateList {
    id: (typeof listed)[number]["id"];
  }
}

export const gates: Gate<GateId>[] = listed;

/** Undefined for a stored id whose gate has since been taken out. */
export function findGate(id: GateId): Gate<GateId> | undefined {
  return gates.find((gate) => gate.id === id);
}

export function gateIdsWhere(isWanted: (gate: Gate) => boolean): GateId[] {
  return gates.filter(isWanted).map(({ id }) => id);
}

/** The `fix` of each of its findings is a model's words, which must never pass for ours. */
export function quotesReviewer(id: GateId): boolean {
  return findGate(id)?.quotes === "reviewer";
}
