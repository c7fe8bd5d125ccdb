import { blocks, kindOf, type Verdict } from "../../domain/gates/verdict";
import { alsoChangedIn, isLoss } from "../../domain/goals/also-changed";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import type { Attempt } from "../../domain/goals/task";
import { headlineOf } from "../../gates/conclude";
import { restate } from "../../gates/run-gates";
import type { GoalCheckout } from "../goal-checkout";
import { followByTester, lostTheirWay } from "../proof/following/follow-by-tester";
import { type PromiseRun, withFollowed } from "../proof/promises";
import { attemptOf, required } from "../step";
import { cutShort } from "../stops";

/** Whether this try was judged once already, with a fault of that kind, and has come back from a second opinion. */
export function wasJudgedWith(goal: Goal, kind: string): boolean {
  return attemptOf(goal).verdicts.some(({ findings }) => findings.some((finding) => kindOf(finding) === kind));
}

/**
 * For a try whose only fault is that promises' steps no longer find their way. If a fresh tester mends any, the try is judged
 * again. Null when it is to go back as it is.
 */
export async function letStepsFollow(
  checkout: GoalCheckout,
  goal: Goal,
  judged: Attempt,
  runs: PromiseRun[],
): Promise<GoalChange | null> {
  const faults = judged.verdicts.filter(blocks).flatMap(({ findings }) => findings.filter(({ standing }) => !standing));
  if (wasJudgedWith(goal, "promise-broken") || faults.some((each) => kindOf(each) !== "promise-broken")) return null;
  const tree = required(judged.tree, "snapshot");
  const lost = await lostTheirWay(checkout, goal, runs, tree);
  if (lost.length === 0) return null;
  const mended = await followByTester(checkout, goal, lost, tree);
  if (!mended.ok) return cutShort(mended);
  if (mended.value.size === 0) return null;
  const followed = [...mended.value].map(([id, check]) => ({ id, followed: check }));
  return {
    set: { promises: withFollowed(goal, followed) },
    attempt: { ...attemptOf(goal), verdicts: judged.verdicts },
    events: [{ type: "steps-followed", promises: followed.length }],
  };
}

const tellForBuilder =
  "The goal does not seem to ask for this. Put it back. If the goal does need it, change nothing and say why in finish: the owner will be shown it.";

/** The verdicts that send a try back once for what it lost. What stays after that is the owner's to judge. */
export function tellOfLosses({ attempts, design, capsCountFrom }: Goal, judged: Attempt): Verdict[] | null {
  const losses = alsoChangedIn(judged.verdicts).filter(isLoss);
  const wasTold = attempts.some(
    ({ task, verdicts }) => task === judged.task && verdicts.some((each) => blocks(each) && each.findings.some(isLoss)),
  );
  const isLastTry = judged.number - capsCountFrom >= design.maxIterations;
  if (losses.length === 0 || wasTold || isLastTry) return null;
  const findings = losses.map(({ standing: _, ...loss }) => ({ ...loss, detail: `${tellForBuilder}\n${loss.detail}` }));
  return restate(judged.verdicts, "side-effects", { status: "fail", headline: headlineOf(findings), findings });
}
