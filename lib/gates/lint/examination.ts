import { gatherCommand, judgeRuns } from "../commands/gather-command";
import { type CommandWording, judgeCommand } from "../commands/judge-command";
import { defineExamination } from "../examination";

const wording: CommandWording = {
  subject: "the check of your app's rules",
  problem: "rule break",
  absent: "Your app has no rules set for how its code is written.",
  passed: "We ran your app's own check in full, and no rule is broken.",
  failing: "Your app breaks some of its own rules.",
  broke: "Your app followed its own rules before this change, and now it does not.",
};

export const examination = defineExamination({
  gather: gatherCommand("lint"),
  judge: (runs) => judgeRuns(runs, wording, judgeCommand),
});
