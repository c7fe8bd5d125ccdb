import type { Gate } from "../gate";

export const cyclesGate: Gate<"cycles"> = {
  id: "cycles",
  title: "No files need each other in a circle",
  why: "When files need each other, none can load first. The app may crash as it starts, and gets hard to change.",
  fix: "Break the circle. Move what the files share to a file of its own.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "from-standard-tier" },
  checkUp: { section: "tidiness", rank: 2, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
