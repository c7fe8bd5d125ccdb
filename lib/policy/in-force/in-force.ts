import { type ActionRule, actions } from "../../domain/actions/action-table";
import type { Dial } from "../../domain/goals/autonomy";
import type { Policy } from "../policy";
import { type DialWords, dialWords } from "./dial";
import { neverSentences, ruleSentence, rulingOn } from "./ruling";

/** The sentences of the dashboard that promise something which a rule can change. */
export type InForce = Record<
  "appChanges" | "guardedFiles" | "allowedSites" | "otherSites" | "sharing" | "lessons" | "weeklyReports",
  string
> & {
  dial: Record<Dial, DialWords>;
  addsUnasked: boolean;
  /** The rules that a goal would run into, and those that keep the owner from publishing or rolling back. */
  stops: string[];
  releaseBars: string[];
};

const goalsNeed = [
  ...[actions.claimTask, actions.runVerification, actions.startBuilder, actions.createTasks, actions.editTask],
  ...[actions.markPlanReady, actions.editCopy, actions.secondOpinion, actions.keepTask, actions.tickCriteria],
  actions.addWork,
];

export function wordsInForce(policy: Policy): InForce {
  const by = (rule: ActionRule, sentences: { A?: string; R: string; N: string }): string =>
    sentences[rulingOn(rule, policy)] ?? sentences.R;
  /** For what is not worth a question, and so is left undone unless the rule is “Just do it”. */
  const unasked = (rule: ActionRule, done: string, left: string): string =>
    rulingOn(rule, policy) === "A" ? done : `${left} ${ruleSentence(rule, policy)}`;
  const reachable = "A copy of your app could be sent to them.";
  return {
    dial: {
      autopilot: dialWords("autopilot", policy),
      checkpoint: dialWords("checkpoint", policy),
      copilot: dialWords("copilot", policy),
    },
    addsUnasked: rulingOn(actions.addWork, policy) === "A",
    stops: neverSentences(goalsNeed, policy),
    releaseBars: neverSentences([actions.publish, actions.rollBack], policy),
    appChanges: by(actions.addWork, {
      A: "Your app changes as soon as the result is proven.",
      R: "Your app changes only when you add the result.",
      N: "Your rules never let us add the result to your app.",
    }),
    guardedFiles: by(actions.editCopy, {
      R: "The builder must ask you before it changes any of these.",
      N: "Your rules let the builder change no file at all.",
    }),
    allowedSites: by(actions.reachNetwork, {
      R: `The builder and your app’s checks can reach these sites. ${reachable}`,
      N: `Your rule for sites is “Never”, but your app’s code can still reach these. ${reachable}`,
    }),
    otherSites: by(actions.reachNetwork, {
      A: "If the work needs one, your rules allow it unasked.",
      R: "We will ask if the work needs one.",
      N: "If the work needs one, your rules say no.",
    }),
    sharing: by(actions.changeSettings, {
      R: "We will ask if your app needs one.",
      N: "Your rules do not let us ask for one.",
    }),
    lessons: unasked(
      actions.writeLessons,
      "When a check stops a fault and the fix then passes, we note it.",
      "We note no new lessons.",
    ),
    weeklyReports: unasked(
      actions.writeReport,
      "We write one each Monday. A week in which nothing happened gets none.",
      "We write none.",
    ),
  };
}
