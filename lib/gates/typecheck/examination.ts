import { gatherCommand, judgeRuns } from "../commands/gather-command";
import { type CommandWording, judgeCommand } from "../commands/judge-command";
import { defineExamination } from "../examination";

const wording: CommandWording = {
  subject: "the check that the parts fit",
  problem: "mix-up",
  absent: "Your app has no check that its parts fit together.",
  passed: "We ran your app's own check in full, and the parts fit together.",
  failing: "Some parts of your app do not fit together.",
  broke: "The parts of your app fit together before this change, and now they do not.",
};

export const examination = defineExamination({
  gather: gatherCommand("typecheck"),
  judge: (runs) => judgeRuns(runs, wording, judgeCommand),
});
