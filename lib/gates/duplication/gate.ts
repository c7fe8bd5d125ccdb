import type { Gate } from "../gate";

export const duplicationGate: Gate<"duplication"> = {
  id: "duplication",
  title: "Code is shared, not copied",
  why: "A fault in copied code must be fixed in each copy. One is often missed.",
  fix: "Keep one copy of the code, and use it from each place.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "from-standard-tier" },
  checkUp: { section: "tidiness", rank: 3, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
