import type { Gate } from "../gate";

export const proofGate: Gate<"proof"> = {
  id: "proof",
  title: "What you asked for is true",
  why: "A builder can say that it is done when it is not. We trust only a check that failed before and passes now.",
  fix: "Make each thing on the list true.",
  blocks: "always",
  evidence: "criteria-runs",
  schedule: { when: "every-try" },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
