import type { Gate } from "../gate";

export const boundariesGate: Gate<"boundaries"> = {
  id: "boundaries",
  title: "Each part of the app keeps to its place",
  why: "When one part reaches into another, the app gets hard to change. Server code in a browser can leak keys.",
  fix: "Make each part of the app use only the parts that it may.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "from-standard-tier" },
  checkUp: { section: "tidiness", rank: 1, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
