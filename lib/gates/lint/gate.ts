import { judgeCommand, type Wording } from "../commands/judge-command";
import type { Gate } from "../gate";

const wording: Wording = {
  subject: "the check of your app's rules",
  problem: "rule break",
  absent: "Your app has no rules set for how its code is written.",
  passed: "We ran your app's own check in full, and no rule is broken.",
  broke: "Your app followed its own rules before this change, and now it does not.",
};

export const lintGate: Gate = {
  id: "lint",
  title: "The code follows your app's rules",
  why: "These rules catch common slips, and keep the app easy to change.",
  blocking: true,
  judge: ({ before, after }) => judgeCommand(before.lint, after.lint, wording),
};
