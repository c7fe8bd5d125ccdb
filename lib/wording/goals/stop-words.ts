import { neededToGoOn, type SpendCap, type Spending } from "../../domain/builders/spending";
import type { StopReason } from "../../domain/goals/goal";
import type { GoalLimits } from "../../domain/goals/loop-design";
import type { Budget, InstabilitySign, Wait } from "../../domain/goals/supervision";
import { budgets } from "../../domain/goals/supervision";
import type { Problem } from "../../domain/problem";
import { dollars, duration, largeNumber } from "../amounts";
import { count } from "../count";

export const workIsKept = "Nothing in your app changed, and the work so far is kept.";

export const pausedProblem: Problem = {
  cause: "You paused this goal.",
  next: "Nothing is lost. Carry on when you like.",
};

export function spendStop(cap: SpendCap, spending: Spending): { reason: StopReason; problem: Problem } {
  const { design, usage, workedMs } = spending;
  const isEstimate = cap === "money" && usage.cost === null;
  const [worked, allowed] = [duration(workedMs / 60_000), duration(design.maxMinutes)];
  const cause = {
    money: `We stopped so as not to go past your limit of ${dollars(design.maxDollars)}.`,
    tokens: `We stopped so as not to go past your limit of ${largeNumber(design.maxTokens)} tokens.`,
    time:
      worked === allowed
        ? `We stopped after ${worked} of work, which is your limit.`
        : `We stopped after ${worked} of work. Your limit is ${allowed}.`,
  }[cap];
  const next = isEstimate
    ? "We do not know this builder's prices, so we counted high. Give its real price, say that it is free, or raise the limit."
    : "Raise the limit to carry on.";
  return {
    reason: cap === "time" ? "time" : "spend",
    problem: { cause, next: `${workIsKept} ${next}`, remedy: "limits" },
  };
}

/** For new limits that would stop the goal again at once, and so are not saved. */
export function tooLowToGoOn(cap: SpendCap, wanted: Spending, saved: GoalLimits): Problem {
  const { dollars: cost, tokens } = neededToGoOn(wanted);
  const limits = {
    money: { write: dollars, key: "maxDollars", least: Math.ceil(cost * 100) / 100 },
    tokens: { write: largeNumber, key: "maxTokens", least: Math.ceil(tokens / 1000) * 1000 },
    time: { write: duration, key: "maxMinutes", least: Math.floor(wanted.workedMs / 60_000) + 1 },
  } as const;
  const { write, key, least } = limits[cap];
  return {
    cause: `A limit of ${write(wanted.design[key])} leaves too little to go on. We saved nothing, so your limit on ${cap} is still ${write(saved[key])}.`,
    next: `Choose at least ${write(least)}. To finish, the work may need more.`,
  };
}

export const signSentences: Record<InstabilitySign, string> = {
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
