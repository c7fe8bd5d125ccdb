import type { Gate } from "../gate";

export const permissionsGate: Gate<"permissions"> = {
  id: "permissions",
  title: "Strangers cannot read people’s details",
  why: "An app can look locked and still hand its users’ details to anyone who asks.",
  fix: "Let people read only their own details.",
  blocks: "always",
  evidence: "running-app",
  schedule: { when: "every-try" },
  checkUp: { section: "safety", rank: 1, stage: "strangers", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
