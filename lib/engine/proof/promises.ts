import { isDeepStrictEqual } from "node:util";
import type { CheckRun, StepsCheck } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { followedPromises, type HeldPromise, type RunnablePromise } from "../../domain/goals/promise";
import type { Attempt } from "../../domain/goals/task";
import { addFollowedSteps, addPromises, listPromises, movePromises } from "../../store/projects/promises";
import type { GoalCheckout } from "../goal-checkout";
import { runsToBlame } from "./flakes/weigh-failures";
import { withFollowedSetUps } from "./following/follow-renamings";
import { runChecks } from "./run-checks";

/** `followed` are the steps that ran in place of its own, or null when its own did. It is left out once that is on record. */
export type PromiseRun = { id: string; run: CheckRun; followed?: StepsCheck | null };

const accepted: CheckRun = { outcome: "green", excerpt: "" };

/** Runs the project's promises on the app as the goal finds it. One pass is enough to hold the work to one. The checkout is left untidy. */
export async function runPromisesBefore(checkout: GoalCheckout, goal: Goal): Promise<HeldPromise[]> {
  const active = await listPromises({ projectId: goal.projectId, state: "active" });
  const runs = await runChecks(
    checkout,
    active.map((promise) => ({
      ...promise,
      shown: "if-failed" as const,
      until: { outcome: "green" as const, runs: runsToBlame },
    })),
  );
  return runs.map(({ id, text, check, now }) => ({
    id,
    text,
    check,
    before: brief(now),
    after: null,
    followed: goal.promises.find((held) => held.id === id && isDeepStrictEqual(held.check, check))?.followed,
    retired: goal.promises.some((held) => held.id === id && held.retired),
  }));
}

/** One that was broken before the work began is not the builder's doing, and the owner may retire one at any time. */
export async function promisesToKeep({ projectId, promises }: Goal): Promise<RunnablePromise[]> {
  if (promises.length === 0) return [];
  const active = new Set((await listPromises({ projectId, state: "active" })).map(({ id }) => id));
  return promises.filter(
    (held): held is RunnablePromise =>
      held.check !== null && active.has(held.id) && !held.retired && held.before.outcome === "green",
  );
}

/** Those that a try really breaks, of the ones that its builder says the goal must end. */
export function promisesEndedBy({ promises }: Goal, { endsPromises, results }: Attempt): HeldPromise[] {
  const isBroken = (id: string): boolean =>
    results?.promises.some((each) => each.id === id && each.run.outcome !== "green") ?? false;
  return promises.filter(({ id }) => endsPromises.includes(id) && isBroken(id));
}

/** The goal's promises, with these runs as their latest. One that was not run has no latest run. */
export function withPromiseRuns(goal: Goal, runs: PromiseRun[], ended: HeldPromise[] = []): HeldPromise[] {
  return withFollowed(goal, runs).map((held) => {
    const run = runs.find(({ id }) => id === held.id)?.run;
    return { ...held, after: run ? brief(run) : null, retired: held.retired || ended.some(({ id }) => id === held.id) };
  });
}

/** The goal's promises, each with the steps that check it on the latest work. */
export function withFollowed({ promises }: Goal, runs: Omit<PromiseRun, "run">[]): HeldPromise[] {
  return promises.map((held) => {
    const followed = runs.find(({ id }) => id === held.id)?.followed;
    return followed === undefined ? held : { ...held, followed: followed ?? undefined };
  });
}

/** Accepted criteria become promises, and those that the work was allowed to end are retired. Safe to repeat. */
export async function makePromises(goal: Goal): Promise<void> {
  const { id: goalId, projectId } = goal;
  // A change that passed before anything was built for it says nothing of what the owner meant.
  const wanted = activeCriteria(goal).filter(
    ({ isChange, before, takesOut }) => takesOut === undefined && !(isChange && before?.outcome === "green"),
  );
  // A fault that comes back is stopped by its own gate.
  const made = wanted.flatMap(({ number, text, check, after }) =>
    check && check.kind !== "finding" && after?.outcome === "green"
      ? {
          id: `${goalId}-${number}`,
          projectId,
          goalId,
          text,
          check: withFollowedSetUps(check, goal.promises),
          picture: after.picture ?? null,
        }
      : [],
  );
  await addPromises(made);
  for (const { id, followed } of followedPromises(goal)) await addFollowedSteps(id, { goalId, check: followed });
  for (const { id } of goal.promises.filter(({ retired }) => retired))
    await movePromises({ projectId, id }, "active", "retired");
}

/** A promise has a picture of its own. Another of the same, for every later goal, would only fill the disk. */
function brief(run: CheckRun): CheckRun {
  return run.outcome === "green" && !run.flake ? accepted : run;
}
