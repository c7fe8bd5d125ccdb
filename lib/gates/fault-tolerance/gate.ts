import type { Gate } from "../gate";

export const faultToleranceGate: Gate<"fault-tolerance"> = {
  id: "fault-tolerance",
  title: "The app copes when things go wrong",
  why: "Other services get slow or go down. An app with no plan for that hangs, or fails and tells no one.",
  fix: "Give each call to an outside service a time limit, and report each step that fails.",
  blocks: "never",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "working", rank: 7, stage: "failures", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
