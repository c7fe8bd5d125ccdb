import { type Finding, type GateId, kindOf } from "../../../domain/gates/verdict";
import { type Flake, flakeSchema } from "../../../domain/goals/flake";
import type { Goal } from "../../../domain/goals/goal";
import { flakeRule } from "../../../gates/flake-finding";
import type { GoalCheckout } from "../../goal-checkout";
import { workspaceOf } from "../../step";
import type { FlakeTrial, Rerun } from "./weigh-failures";

/** The work under judgement. `asItLands` is set for the final check, where `to` is a commit. */
export type Judged = { checkout: GoalCheckout; goal: Goal; to: string; asItLands?: boolean };

/** Where a gate's failures are run again, and what this goal has seen of them so far. */
export function trialFor(
  gate: GateId,
  judged: Judged,
  runOn: (checkout: GoalCheckout) => ReturnType<Rerun>,
): Omit<FlakeTrial, "wasBroken"> {
  const { checkout, goal, to, asItLands } = judged;
  const onCopyOf =
    (commit: string): FlakeTrial["onOldCode"] =>
    (use) =>
      checkout.withSpareCopy(commit, async (spare) => {
        // Without its packages nothing passes there, which excuses nothing.
        await spare.install();
        await spare.build();
        await use(() => runOn(spare));
      });
  const found = findingsOf(gate, goal);
  return {
    again: () => runOn(checkout),
    onOldCode: onCopyOf(workspaceOf(goal).base),
    onCleanCopy: asItLands ? onCopyOf(to) : undefined,
    hasFlaked: (id: string) =>
      found.some(({ rule }) => flakeSchema.options.some((flake) => rule === flakeRule(flake, id))),
  };
}

/** One pass is then not enough: a builder that is sent back tries again, and in the end has luck. */
export function isUnderSuspicion(gate: GateId, { goal, asItLands }: Omit<Judged, "checkout" | "to">): boolean {
  const kinds: Flake[] = asItLands ? flakeSchema.options : ["intermittent"];
  return findingsOf(gate, goal).some((finding) => kinds.some((kind) => kind === kindOf(finding)));
}

export function findingsOf(gate: GateId, { attempts, finalCheck }: Pick<Goal, "attempts" | "finalCheck">): Finding[] {
  return [...attempts, finalCheck]
    .flatMap((judged) => judged?.verdicts ?? [])
    .flatMap(({ id, findings }) => (id === gate ? findings : []));
}
