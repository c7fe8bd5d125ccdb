import type { Gate } from "../gate";

export const testsGate: Gate<"tests"> = {
  id: "tests",
  title: "What worked still works",
  why: "A change in one place can break another. Your app's own tests show if it did.",
  fix: "Mend the app, so that its tests pass.",
  blocks: "always",
  evidence: { command: "test" },
  schedule: { when: "unless-express", verifiers: ["test"] },
  checkUp: { section: "working", rank: 2, stage: "own-checks", oneFaultPer: "kind" },
  notApplicableMeans: "gap",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
