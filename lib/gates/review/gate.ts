import type { Gate } from "../gate";

export const reviewGate: Gate<"review"> = {
  id: "review",
  title: "A second pair of eyes has read it",
  why: "A builder tends to think only of the case where all goes well. A fresh reviewer looks for the rest.",
  fix: "Mend what the reviewer found.",
  blocks: "always",
  evidence: "goal",
  schedule: {
    when: "each-step",
    passed: (steps) => `A fresh reviewer read the work of ${steps}, and found no fault.`,
    nothingToCheck: "The change is so small that no reviewer read it.",
  },
  checkUp: null,
  notApplicableMeans: "small-gap",
  leavesTodos: true,
  quotes: "reviewer",
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
