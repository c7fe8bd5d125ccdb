import type { Gate } from "../gate";

export const codeSecurityGate: Gate<"code-security"> = {
  id: "code-security",
  title: "No known ways to break in",
  why: "One weak spot can let a stranger read your data, or act as one of your users.",
  fix: "Close each way to break in that was found.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "safety", rank: 3, stage: "security", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: null,
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
