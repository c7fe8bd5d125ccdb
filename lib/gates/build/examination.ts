import { gatherCommand, judgeRuns } from "../commands/gather-command";
import { type CommandWording, judgeCommand } from "../commands/judge-command";
import { defineExamination } from "../examination";

const wording: CommandWording = {
  subject: "the step that puts your app together",
  problem: "build error",
  absent: "Your app runs as it is, with no step to put it together.",
  passed: "We put the whole app together, and it worked.",
  failing: "Your app cannot be put together.",
  broke: "Your app could be put together before this change, and now it cannot.",
  stillBroken: "Your app could not be put together before this change, and still cannot. We saw no new errors.",
};

export const examination = defineExamination({
  gather: gatherCommand("build"),
  judge: (runs) => judgeRuns(runs, wording, judgeCommand),
});
