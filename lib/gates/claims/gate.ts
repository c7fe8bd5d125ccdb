import type { Gate } from "../gate";

export const claimsGate: Gate<"claims"> = {
  id: "claims",
  title: "What the builder said is what it did",
  why: "A builder can report work that it did not do, or state a made-up fact as if it were true.",
  fix: "Do not rely on what the builder said here.",
  blocks: "never",
  evidence: "goal",
  schedule: {
    when: "each-step",
    passed: (steps) => `We held the builder's words up to the work of ${steps}, and saw no clash.`,
    nothingToCheck: "The builder said nothing about its work.",
  },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: false,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
