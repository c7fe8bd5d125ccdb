import type { GoalSummary } from "../domain/goals/goal";
import { readHistory } from "../git/history/read-history";
import { type Rollback, readRollbacks } from "../git/history/read-rollbacks";
import { type HistoryChange, listChanges, movesOf } from "../wording/history/changes";

/** One thing that a rollback took out. `isOut` until the owner has brought it back. */
export type Removed = HistoryChange & { isOut: boolean };
export type Removal = Rollback & { removed: Removed[] };

const everyCommit = 2 ** 30;

/** What going back from `bad` to `good` takes out, oldest first: each goal's last move, and each commit of anyone else's. */
export async function listToRemove(
  folder: string,
  goals: GoalSummary[],
  { good, bad }: Omit<Rollback, "commit">,
): Promise<HistoryChange[]> {
  const between = async (after: string, tip: string) =>
    (await readHistory(folder, { tip, after, most: everyCommit })) ?? [];
  const commits = await between(good, bad);
  const ids = new Set(commits.map(({ id }) => id));
  const { rollbacks, restoring } = await readRollbacks(folder, `${good}..${bad}`);
  // What an earlier rollback took out is not there to take.
  const gone = new Set(rollbacks.map(({ commit }) => commit));
  for (const earlier of rollbacks) for (const { id } of await between(earlier.good, earlier.bad)) gone.add(id);

  const moves = goals.flatMap((goal) => movesOf(goal)).filter(({ commit }) => ids.has(commit));
  const counts = (change: HistoryChange): boolean => {
    if (change.kind === "other") return change.by.parents.length === 1 && !gone.has(change.commit);
    const own = moves.filter(({ goal }) => goal === change.goal);
    return own.length % 2 === 1 && own.at(-1) === change;
  };
  return listChanges(commits, moves, restoring).filter(counts).reverse();
}

/** Every rollback in the history of `tip`, newest first. */
export async function listRemovals(
  folder: string,
  goals: GoalSummary[],
  tip: string,
  only?: string,
): Promise<Removal[]> {
  const { rollbacks, restored } = await readRollbacks(folder, tip);
  const removals: Removal[] = [];
  for (const rollback of rollbacks.filter(({ commit }) => (only ?? commit) === commit)) {
    const removed = (await listToRemove(folder, goals, rollback)).flatMap((change): Removed[] => {
      if (change.kind === "other") return [{ ...change, isOut: !restored.has(change.commit) }];
      const { reversals } = change.goal;
      // The owner may have turned a goal round before the rollback came to it.
      const wasRemoved = reversals[change.turn]?.commit === rollback.commit;
      return wasRemoved ? [{ ...change, isOut: reversals.length === change.turn + 1 }] : [];
    });
    removals.push({ ...rollback, removed });
  }
  return removals;
}
