import type { Gate } from "../gate";

export const preflightGate: Gate<"preflight"> = {
  id: "preflight",
  title: "It is safe to leave the builder alone",
  why: "A builder that works while you are away needs walls around it, and a point at which it stops.",
  fix: "Put back what is missing in this project's settings.",
  blocks: "always",
  evidence: "goal",
  schedule: { when: "every-try" },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: false,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
