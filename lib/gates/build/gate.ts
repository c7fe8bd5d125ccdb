import { judgeCommand, type Wording } from "../commands/judge-command";
import type { Gate } from "../gate";

const wording: Wording = {
  subject: "the step that puts your app together",
  problem: "build error",
  absent: "Your app runs as it is, with no step to put it together.",
  passed: "We put the whole app together, and it worked.",
  broke: "Your app could be put together before this change, and now it cannot.",
  stillBroken: "Your app could not be put together before this change, and still cannot. We saw no new errors.",
};

export const buildGate: Gate = {
  id: "build",
  title: "The app can be put together",
  why: "An app that cannot be put together cannot go live.",
  blocking: true,
  judge: ({ before, after }) => judgeCommand(before.build, after.build, wording),
};
