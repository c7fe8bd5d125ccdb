import type { Gate } from "../gate";

export const skillsGate: Gate<"skills"> = {
  id: "skills",
  title: "Notes for AI tools hold no traps",
  why: "AI tools do what these files say. A bad one can make them steal your keys or hide what they do.",
  fix: "Take the unsafe parts out of the skills and notes for AI tools.",
  blocks: "always",
  evidence: "files",
  schedule: { when: "every-try" },
  checkUp: { section: "safety", rank: 4, stage: "outside-parts", oneFaultPer: "kind" },
  notApplicableMeans: "nothing-to-check",
  leavesTodos: true,
  quotes: "agent-files",
  load: () => import(/* webpackIgnore: true */ "./examination"),
};
