import type { Gate } from "../gate";

export const memoryGate: Gate<"memory"> = {
  id: "memory",
  title: "Later builders are told only what was checked",
  why: "A builder believes the notes that it finds. One false note can mislead all the work that comes after.",
  fix: "Take out the notes that nobody has checked.",
  blocks: "never",
  evidence: "goal",
  schedule: { when: "every-try" },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: false,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
