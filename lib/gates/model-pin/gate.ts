import type { Gate } from "../gate";

export const modelPinGate: Gate<"model-pin"> = {
  id: "model-pin",
  title: "The same AI did all the work",
  why: "A service can swap one AI for another without a word. The new one may work less well.",
  fix: "Check which model is set in Settings.",
  blocks: "never",
  evidence: "goal",
  schedule: { when: "every-try" },
  checkUp: null,
  notApplicableMeans: "nothing-to-check",
  leavesTodos: false,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
