import type { Gate } from "../gate";

export const lintGate: Gate<"lint"> = {
  id: "lint",
  title: "The code follows your app's rules",
  why: "These rules catch common slips, and keep the app easy to change.",
  fix: "Make the code follow the app's own rules.",
  blocks: "always",
  evidence: { command: "lint" },
  schedule: { when: "unless-express", verifiers: ["lint"] },
  checkUp: { section: "tidiness", rank: 6, stage: "own-checks", oneFaultPer: "file" },
  notApplicableMeans: "small-gap",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
