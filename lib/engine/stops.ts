import type { CutShort } from "../agents/run-role";
import { findRule } from "../domain/actions/action-table";
import { brokenPromiseIn } from "../domain/gates/verdict";
import type { Goal } from "../domain/goals/goal";
import { blocked, type GoalChange, stopped, waitingForOwner } from "../domain/goals/goal-change";
import { mostStalls } from "../domain/goals/loop-design";
import type { Attempt } from "../domain/goals/task";
import type { Problem } from "../domain/problem";
import type { Acted } from "../policy/approvals/act";
import { tries } from "../wording/amounts";
import { count } from "../wording/count";
import { pausedProblem, spendStop, workIsKept } from "../wording/goals/stop-words";
import { proposalWording } from "../wording/proposals/proposal-wording";
import type { Halt } from "./next-step";
import { mostPivots, pivotsOf } from "./supervision/ladder";

const next = `${workIsKept} Give the builder a hint to carry on.`;

export function halt(goal: Goal, why: Halt): GoalChange {
  if (why === "pause") return stopped("owner", pausedProblem);
  if (why === "money" || why === "tokens" || why === "time") {
    const { reason, problem } = spendStop(why, goal);
    return stopped(reason, problem);
  }
  const ways = pivotsOf(goal.attempts) + 1;
  // There is no other way left to offer, whichever watcher it was that called a halt.
  if (why === "blocker" || (why !== "iterations" && ways > mostPivots)) {
    const cause = `The builder has tried ${count(ways, "way")} to do this step, and none of them works.`;
    return blocked(withBrokenPromise(goal, { cause, next, remedy: "hint" }));
  }
  const { maxRepeats, maxIterations } = goal.design;
  const cause = {
    repeat: `We stopped after the same problem came back ${count(maxRepeats, "time")}.`,
    iterations: `We stopped after ${tries(maxIterations)}, which is your limit.`,
    "no-progress": `We stopped after ${tries(mostStalls)} in a row that got no closer.`,
    "ask-owner": `The builder has tried ${count(ways, "way")} to do this step. We will not try another without you.`,
  }[why];
  return stopped(why === "ask-owner" ? "no-progress" : why, withBrokenPromise(goal, { cause, next, remedy: "hint" }));
}

function withBrokenPromise({ attempts }: Goal, problem: Problem): Problem {
  const broken = brokenPromiseIn(attempts.at(-1)?.verdicts ?? []);
  if (!broken) return problem;
  return {
    ...problem,
    cause: `${problem.cause} ${broken.headline}`,
    next: `${problem.next} If you no longer want that promise, retire it on the project's page first.`,
  };
}

export const keepsCrashing: GoalChange = blocked({
  cause: "Each time that we took this goal up, our own program was cut off. It may be running out of memory.",
  next: `${workIsKept} Close some other programs, then try again.`,
});

export function cutShort({ problem, reason = "builder-unavailable" }: CutShort): GoalChange {
  return problem ? stopped(reason, problem) : waitingForOwner;
}

/** One card and no more spend: more tries would only run into the same wall. */
export function cannotContinue({ builderSaid, declinedProposal }: NonNullable<Attempt["stuck"]>): GoalChange {
  const details = builderSaid ? `The builder says: ${builderSaid}` : undefined;
  if (!declinedProposal)
    return blocked({ cause: "The builder says that it cannot do this step.", next, remedy: "hint", details });
  return blocked({
    cause: "The builder could not finish without something that you said no to.",
    next: "Nothing in your app changed, and we have stopped spending. Change your answer, or give a hint for another way.",
    remedy: "reconsider",
    details,
  });
}

/** What becomes of a goal when one of the engine's own actions was not carried out. */
export function notAllowed(acted: Exclude<Acted<unknown>, { status: "done" }>): GoalChange {
  if (acted.status === "waiting") return waitingForOwner;
  if (acted.status === "refused") {
    const rule = findRule(acted.actionId)?.title ?? "something";
    return blocked({
      cause: `Your rules say never to “${rule}”, and this goal needs that.`,
      next: "Change that rule, then try again.",
      remedy: "rules",
      details: acted.reason,
    });
  }
  const cause = `You said that we may not ${proposalWording(acted.proposal).request}.`;
  const change = blocked({
    cause,
    next: "Nothing in your app changed. Throw the work away, or try again to be asked once more.",
  });
  return { ...change, spends: [acted.proposal.id] };
}
