import type { Gate } from "../gate";

export const packagesGate: Gate<"packages"> = {
  id: "packages",
  title: "Outside parts are real and safe",
  why: "Your app runs code that other people wrote. A fake or flawed part can steal your keys or your users' data.",
  fix: "Use only outside parts that are real, well known and free of known flaws.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "safety", rank: 5, stage: "outside-parts", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
