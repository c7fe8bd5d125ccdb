import type { StopReason } from "../model/goal";
import type { Problem } from "../model/problem";
import type { Budget, Sign, Wait } from "../model/supervision";
import { budgets } from "../model/supervision";
import type { SpendCap, Spending } from "../supervision/breaker";
import { dollars, duration, largeNumber } from "./amounts";
import { count } from "./count";

export const workIsKept = "Nothing in your app changed, and the work so far is kept.";

export const pausedProblem: Problem = {
  cause: "You paused this goal.",
  next: "Nothing is lost. Carry on when you like.",
};

export function spendStop(cap: SpendCap, { design }: Spending): { reason: StopReason; problem: Problem } {
  const cause = {
    money: `We stopped so as not to go past your limit of ${dollars(design.maxDollars)}.`,
    tokens: `We stopped so as not to go past your limit of ${largeNumber(design.maxTokens)} tokens.`,
    time: `We stopped after ${duration(design.maxMinutes)} of work, which is your limit.`,
  }[cap];
  const problem: Problem = { cause, next: `${workIsKept} Raise the limit to carry on.`, remedy: "limits" };
  return { reason: cap === "time" ? "time" : "spend", problem };
}

export const signSentences: Record<Sign, string> = {
  "dead-retry": "The builder handed in the same work twice.",
  oscillation: "The work swings back and forth. Each fix brings an old fault back.",
  drift: "The builder strayed into parts that your goal does not need.",
  amplification: "Each try broke more than the one before.",
  starvation: "The work keeps changing, but your list is no closer to true.",
};

export const budgetSentences: Record<Budget, string> = {
  commands: `ran the ${budgets.commands} commands that one try may`,
  files: "changed too many files that are not part of its step",
  outside: `made the ${count(budgets.outside, "call")} to the outside that one try may`,
  corrections: "made too many slips with its tools",
};

const waitCauses: Record<Wait["why"], string> = {
  turn: "Other work is under way.",
  limit: "The builder's service says that we must slow down.",
  busy: "The builder's service is too busy just now.",
  unreachable: "We cannot reach the builder just now.",
};

export function waitSentence({ why, until }: Wait): string {
  if (until === null) return `${waitCauses[why]} This goal goes on as soon as there is room.`;
  const time = new Date(until).toLocaleTimeString("en-GB", { hour: "2-digit", minute: "2-digit" });
  return `${waitCauses[why]} We will try again at ${time}. The wait costs you nothing.`;
}
