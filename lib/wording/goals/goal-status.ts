import type { GoalSummary } from "../../domain/goals/goal";
import { isUndone } from "../../domain/goals/reversal";
import type { StepName } from "../../domain/goals/step-name";
import { tidyKind } from "../../domain/goals/task";
import { unreadWords } from "../../domain/goals/words/owners-words";
import type { Tone } from "../activity/event-sentence";
import { count, quoted } from "../count";
import { proposalWording } from "../proposals/proposal-wording";
import { needsLook, provenSentence } from "./proven-sentence";
import { waitSentence } from "./stop-words";
import { triggerAnswer } from "./trigger-answer";

export type GoalStatus = { tone: Tone; label: string; sentence: string; needsOwner: boolean };

/** One sentence of status, from recorded evidence through fixed templates. No model writes any of it. */
export function goalStatus(goal: GoalSummary): GoalStatus {
  const cause = goal.problem?.cause ?? "";
  switch (goal.state) {
    case "draft":
      if (goal.draft?.armed)
        return { tone: "neutral", label: "Set to start", sentence: triggerAnswer(goal.design), needsOwner: false };
      return {
        tone: "neutral",
        label: "Not started",
        sentence: "You have not started this goal yet.",
        needsOwner: false,
      };
    case "working":
      if (goal.wait) return { tone: "neutral", label: "Waiting", sentence: waitSentence(goal.wait), needsOwner: false };
      if (goal.paused)
        return {
          tone: "working",
          label: "Pausing",
          sentence: `${workingSentence(goal)} We pause once that is done.`,
          needsOwner: false,
        };
      return { tone: "working", label: "Working", sentence: workingSentence(goal), needsOwner: false };
    case "waiting_user": {
      const pending = goal.proposals.find(({ state }) => state === "pending");
      const sentence = pending ? proposalWording(pending).question : "We need your answer to go on.";
      return { tone: "attention", label: "Needs your answer", sentence, needsOwner: true };
    }
    case "blocked":
      return { tone: "bad", label: "Cannot go on", sentence: cause, needsOwner: true };
    case "stopped": {
      const byOwner = goal.stopReason === "owner";
      return {
        tone: byOwner ? "neutral" : "bad",
        label: byOwner && goal.paused ? "Paused" : "Stopped",
        sentence: cause,
        needsOwner: !byOwner,
      };
    }
    case "done":
      return {
        ...(needsLook(goal)
          ? { tone: "attention", label: "Look before you add" }
          : { tone: "good", label: "Ready to add" }),
        sentence: `${provenSentence(goal)}${unreadSentence(goal)} The work is not in your app until you add it.`,
        needsOwner: true,
      };
    case "accepted":
      if (isUndone(goal))
        return { tone: "neutral", label: "Undone", sentence: undoneSentence(goal), needsOwner: false };
      return {
        tone: "good",
        label: "Added",
        sentence: `${provenSentence(goal)}${unreadSentence(goal)} ${landingSentence(goal)}`,
        needsOwner: false,
      };
    case "discarded":
      return {
        tone: "neutral",
        label: "Thrown away",
        sentence: "You threw this work away. Nothing in your app changed.",
        needsOwner: false,
      };
  }
}

const stepSentences: Record<StepName, (step: string) => string> = {
  prepare: () => "We are making a copy of your app to work in.",
  baseline: () => "We are noting what works in your app today.",
  "set-up": () => "The builder is working out how to run your app.",
  "write-checks": () => "The tester is writing a check for each thing on your list.",
  "check-before": () => "We are making sure that the checks fail before any work is done.",
  plan: () => "The work is being planned in small steps.",
  triage: () => "We are weighing the risk of each step.",
  "approve-plan": () => "We are getting the plan ready.",
  refer: (step) => `We are working out how best to do ${step}.`,
  build: (step) => `The builder is working on ${step}.`,
  combine: (step) => `We are putting ${step} together with the steps before it.`,
  scan: () => "We are looking at whether the tries are getting anywhere.",
  pivot: (step) => `We are working out another way to do ${step}.`,
  checkpoint: () => "We are taking stock of the work so far.",
  "settle-disputes": () => "A fresh tester is taking a second look at a check.",
  judge: (step) => `We are checking the work on ${step}.`,
  review: (step) => `A fresh reviewer is reading the work on ${step}.`,
  keep: (step) => `We are saving ${step}.`,
  "take-back": () => "We are going back to the work that was proven.",
  verify: () => "We are running every check once more, on a clean copy.",
  deliver: () => "We are getting the work ready for your app.",
  tidy: () => "We are tidying up.",
};

function workingSentence({ step, tasks }: GoalSummary): string {
  if (step === null) return "This goal is next in line.";
  const current = tasks.find(({ state }) => state === "open");
  const place = `step ${current?.number ?? tasks.length} of ${tasks.length}`;
  return stepSentences[step](current?.kind === tidyKind ? "a tidy-up" : place);
}

function unreadSentence(goal: GoalSummary): string {
  const unread = unreadWords(goal).length;
  return unread === 0 ? "" : ` The builder did not read ${count(unread, "thing")} that you told it.`;
}

function undoneSentence({ landing, workspace, reversals }: GoalSummary): string {
  const place = landing?.shownInProject ? "your app" : `the version named ${quoted(workspace?.target ?? "")}`;
  const cause = reversals.at(-1)?.byRollBack ? "A release with this work was rolled back" : "You undid this work";
  return `${cause}, and we took it out of ${place}. You can bring it back from History.`;
}

/** Never a false "added": the owner may be looking at a folder that does not show it. */
function landingSentence({ landing, workspace }: GoalSummary): string {
  if (landing?.shownInProject) return "The work is now in your app.";
  const version = `We added it to the version of your app named ${quoted(workspace?.target ?? "")}.`;
  return landing?.folder
    ? `${version} That version is open in another folder: ${landing.folder}`
    : `${version} Your folder shows another version just now.`;
}
