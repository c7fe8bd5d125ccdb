import type { Gate } from "../gate";

export const secretsGate: Gate<"secrets"> = {
  id: "secrets",
  title: "No keys or passwords are in the code",
  why: "Anyone who gets a copy of your app could use them, and spend your money or read your data.",
  fix: "Take keys and passwords out of the code, and read them from private settings.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "safety", rank: 2, stage: "security", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
