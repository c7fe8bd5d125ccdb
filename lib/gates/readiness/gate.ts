import type { Gate } from "../gate";

export const readinessGate: Gate<"readiness"> = {
  id: "readiness",
  title: "The app is ready for real people",
  why: "Real people type odd things, click twice and lose their signal. An app must cope with all of that.",
  fix: "Make the app cope with bad input, second clicks and steps that fail.",
  blocks: "critical-work",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "working", rank: 6, stage: "failures", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
