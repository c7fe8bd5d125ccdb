import { limits } from "../../domain/goals/limits";
import { count, quoted } from "../count";
import type { ProposalWording, SubjectOf } from "./wording";

const list = new Intl.ListFormat("en-GB");
const named = (texts: string[]): string => list.format(texts.map((text) => quoted(text, limits.criterionCharacters)));

export function byEye({ criteria }: SubjectOf<"by-eye">): ProposalWording {
  const it = criteria.length === 1 ? "this" : "these";
  return {
    title: `Judge ${count(criteria.length, "thing")} by eye`,
    request: `leave ${count(criteria.length, "thing")} for you to judge by eye`,
    question: `Will you judge ${it} by eye?`,
    effect: `We will write no check for ${named(criteria.map(({ text }) => text))}. You will see your app before and after the work, and your yes is the verdict.`,
    reason: "No check can prove a matter of taste. We would only be making one up.",
    risk: "It does not become a promise, so later work is not held to it.",
    undo: "Yes. You can still send the work back, or throw it away.",
    ifDeclined: "The tester writes a check. Say what it should look for, such as a colour or some words.",
    recommendation: "Say yes if you will know it when you see it.",
    approveLabel: "I will judge it",
    declineLabel: "Write a check",
  };
}

/** A yes that also settles something else must say so. */
export function withToJudge(words: ProposalWording, { toJudge }: SubjectOf<"add-work">): ProposalWording {
  if (!toJudge) return words;
  const { byEye, alsoChanged, followed } = toJudge;
  const covers = [
    byEye.length > 0 && `Your yes is your verdict on ${named(byEye)}.`,
    alsoChanged.length > 0 &&
      `You also accept changes that you did not ask for, in ${count(alsoChanged.length, "place")}.`,
    followed.length > 0 && `You also agree to new steps for ${count(followed.length, "promise")}.`,
  ];
  const look = byEye.length + alsoChanged.length > 0 ? "Look at the pictures first." : "Read the new steps first.";
  return {
    ...words,
    effect: [words.effect, ...covers.filter(Boolean)].join(" "),
    recommendation: `${look} ${words.recommendation}`,
  };
}
