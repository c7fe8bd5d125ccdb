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
import { skillsGate } from "./skills/gate";
import { testIntegrityGate } from "./test-integrity/gate";
import { testsGate } from "./tests/gate";
import { typecheckGate } from "./typecheck/gate";
import { visualGate } from "./visual/gate";

/** In the order that they run. No setting takes one out. */
export const gates: Gate[] = [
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
  permissionsGate,
];
