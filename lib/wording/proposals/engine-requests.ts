import type { StepName } from "../../domain/goals/step-name";
import { capitalised, quoted } from "../count";
import { onlyInCopy, type ProposalWording, type SubjectOf } from "./wording";

export function shareFile({ path }: SubjectOf<"share-file">): ProposalWording {
  return {
    title: `Use a copy of ${quoted(path)}`,
    request: `use a copy of your file ${quoted(path)}`,
    question: `May the checks use a copy of your private file ${quoted(path)}?`,
    effect:
      "We will put a copy of the file where the work is done. It is never saved with the work. If your database has a stand-in, the copy still uses that.",
    reason: "Your app's first page or its own checks fail without it. It looks like a file that they need.",
    risk: "The builder could read it, so what is in it could reach the company that runs the builder.",
    undo: "You can stop sharing it in this project's settings. What was read cannot be taken back.",
    ifDeclined: "We go on without it. What needs it will keep failing, and such checks will guard nothing.",
    recommendation:
      "Say yes if it holds only test settings. Say no if it holds keys to real money or real customer data.",
    approveLabel: "Use a copy of this file",
    declineLabel: "Go on without it",
  };
}

export function unclearTask({ task }: SubjectOf<"unclear-task">): ProposalWording {
  return {
    title: `Say what step ${task} means`,
    request: `let the builder guess what step ${task} means`,
    question: `Step ${task} is not clear. May the builder take its best guess?`,
    effect: "The builder will take the simplest meaning of this step, and build that.",
    reason: "The step could mean more than one thing, and only you know which you want.",
    risk: "A wrong guess costs time and money.",
    undo: onlyInCopy,
    ifDeclined: "If you say what you mean, the builder does that. If not, we stop.",
    recommendation: "Say what you mean. One sentence is often enough.",
    advisesNo: true,
    approveLabel: "Let it guess",
    declineLabel: "Tell it what I mean",
  };
}

export function approach({ task }: SubjectOf<"approach">): ProposalWording {
  return {
    title: `Choose how to do step ${task}`,
    request: `do step ${task} in the way that the builder suggests`,
    question: `May the builder do step ${task} in this way?`,
    effect: "The builder will follow this idea, in a copy of your app.",
    reason: "This step shapes how your app is put together, and later work will lean on it.",
    risk: "Once more is built on it, a choice like this is costly to change.",
    undo: onlyInCopy,
    ifDeclined: "If you say what you want, the builder does that. If not, we stop.",
    recommendation: "Say yes if it fits where your app is going. If you are not sure, ask.",
    approveLabel: "Do it this way",
    declineLabel: "Do it another way",
  };
}

const stepRequests: Record<StepName, string> = {
  prepare: "make a copy of your app to work in",
  baseline: "run your app's own checks",
  "set-up": "have the builder work out how to run your app",
  "write-checks": "have the tester write the checks",
  "check-before": "run the checks on your app as it is",
  plan: "plan the work",
  triage: "weigh the risk of each step",
  "approve-plan": "start on the plan",
  refer: "hand this step to a fresh builder",
  build: "make a try at the next step",
  combine: "put this step together with those before it",
  scan: "see if the tries are getting anywhere",
  pivot: "start this step afresh, in another way",
  checkpoint: "take stock of the work so far",
  "take-back": "go back to the work that was proven",
  "settle-disputes": "have a fresh tester look at a check",
  judge: "check the latest try",
  review: "have a fresh reviewer read the latest try",
  keep: "keep the latest step",
  verify: "run the last check",
  deliver: "add the work to your app",
  tidy: "remove the copy that the work was done in",
};

export function step({ step }: SubjectOf<"step">): ProposalWording {
  const request = stepRequests[step];
  const tidying = step === "tidy";
  return {
    title: capitalised(request),
    request,
    question: `May we ${request}?`,
    effect: `We will ${request}. Your own app is not changed.`,
    reason: "This is a normal part of the work. Your rules tell us to ask first.",
    risk: tidying
      ? "Work that you did not add to your app will be gone."
      : "If a builder is used, you pay for its time.",
    undo: tidying ? "No. The copy cannot be brought back." : onlyInCopy,
    ifDeclined: tidying ? "The copy stays on this computer." : "The goal stops, and its work is kept.",
    recommendation: "Say yes. To be asked less, change this rule.",
    approveLabel: "Go ahead",
    declineLabel: "Not now",
  };
}
