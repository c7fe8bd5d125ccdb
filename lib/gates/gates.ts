import { buildGate } from "./build/gate";
import type { Gate } from "./gate";
import { lintGate } from "./lint/gate";
import { proofGate } from "./proof/gate";
import { testsGate } from "./tests/gate";
import { typecheckGate } from "./typecheck/gate";

/** In the order that they run. No setting takes one out. */
export const gates: Gate[] = [testsGate, typecheckGate, lintGate, buildGate, proofGate];
