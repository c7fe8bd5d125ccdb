import type { Gate } from "../gate";

export const sideEffectsGate: Gate<"side-effects"> = {
  id: "side-effects",
  title: "The rest of your app is as it was",
  why: "A change can do what you asked, and still break or lose things that you did not ask about.",
  fix: "Put back what was lost or broken, and change only what the goal asks for.",
  blocks: "always",
  evidence: "running-app",
  schedule: { when: "every-try" },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: false,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
