import type { Gate } from "../gate";

export const visualGate: Gate<"visual"> = {
  id: "visual",
  title: "Pages are easy to read and use",
  why: "Faint or tiny words, small buttons and pages that spill off a phone turn people away.",
  fix: "Mend the page, so that it is easy to read and use on a phone and on a computer.",
  blocks: "always",
  evidence: "running-app",
  schedule: { when: "every-try" },
  checkUp: { section: "working", rank: 5, stage: "pages", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
