import type { Gate } from "../gate";

export const testIntegrityGate: Gate<"test-integrity"> = {
  id: "test-integrity",
  title: "No cheating on the tests",
  why: "The easy way to pass a test is to weaken it. Then the tests say all is well while the app is broken.",
  fix: "Put the tests and their settings back, and mend the app so that they pass.",
  blocks: "always",
  evidence: "files-and-test-run",
  schedule: { when: "every-try" },
  checkUp: { section: "working", rank: 4, stage: "structure", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
