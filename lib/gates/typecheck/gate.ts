import type { Gate } from "../gate";

export const typecheckGate: Gate<"typecheck"> = {
  id: "typecheck",
  title: "The parts fit together",
  why: "When one part of an app hands another the wrong kind of thing, it can crash while in use.",
  fix: "Make the parts of the app fit together.",
  blocks: "always",
  evidence: { command: "typecheck" },
  schedule: { when: "unless-express", verifiers: ["typecheck", "compile"] },
  checkUp: { section: "working", rank: 3, stage: "own-checks", oneFaultPer: "file" },
  notApplicableMeans: "small-gap",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
