import type { Gate } from "../gate";

export const buildGate: Gate<"build"> = {
  id: "build",
  title: "The app can be put together",
  why: "An app that cannot be put together cannot go live.",
  fix: "Mend the app, so that it can be put together.",
  blocks: "always",
  evidence: { command: "build" },
  // A criterion's check may need what the build makes, so it never waits.
  schedule: { when: "every-try" },
  checkUp: { section: "working", rank: 1, stage: "own-checks", oneFaultPer: "kind" },
  notApplicableMeans: "small-gap",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
