import type { CutShort } from "../agents/run-role";
import type { Acted } from "../approvals/act";
import type { Goal } from "../model/goal";
import { blocked, type GoalChange, stopped, waitingForOwner } from "../model/goal-change";
import type { Attempt } from "../model/task";
import { brokenPromiseIn } from "../model/verdict";
import type { Cap } from "../supervision/breaker";
import { count } from "../words/count";
import { proposalWording } from "../words/proposal-wording";

const next = "Nothing in your app changed, and the work so far is kept. Give the builder a hint to carry on.";

export function stopAtCap({ design, attempts }: Goal, cap: Cap): GoalChange {
  const cause =
    cap === "repeat"
      ? `We stopped after the same problem came back ${count(design.maxRepeats, "time")}.`
      : `We stopped after ${count(design.maxIterations, "try", "tries")}, which is your limit.`;
  const broken = brokenPromiseIn(attempts.at(-1)?.verdicts ?? []);
  if (!broken) return stopped(cap, { cause, next, remedy: "hint" });
  return stopped(cap, {
    cause: `${cause} ${broken.headline}`,
    next: `${next} If you no longer want that promise, retire it on the project's page first.`,
    remedy: "hint",
  });
}

export function cutShort({ problem }: CutShort): GoalChange {
  return problem ? stopped("builder-unavailable", problem) : waitingForOwner;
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
    return blocked({
      cause: "Your rules say never to something that this goal needs.",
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
