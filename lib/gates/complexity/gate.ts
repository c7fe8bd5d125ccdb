import type { Gate } from "../gate";

export const complexityGate: Gate<"complexity"> = {
  id: "complexity",
  title: "No part of the code is too tangled",
  why: "Code that makes too many choices in one place is hard to test. Each change to it can break something else.",
  fix: "Split the tangled code into small parts that each do one job.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "from-standard-tier" },
  checkUp: { section: "tidiness", rank: 4, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
