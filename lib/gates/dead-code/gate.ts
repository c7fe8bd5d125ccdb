import type { Gate } from "../gate";

export const deadCodeGate: Gate<"dead-code"> = {
  id: "dead-code",
  title: "Nothing is left unused",
  why: "Unused code gets in the way of later work. It can also mean that a feature was built but never hooked up.",
  fix: "Hook up the unused code, or take it out.",
  blocks: "always",
  evidence: "files",
  // Code that is unused after one task may be used by the next.
  schedule: { when: "final-check" },
  checkUp: { section: "tidiness", rank: 5, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
