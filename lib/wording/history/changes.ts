import type { GoalSummary } from "../../domain/goals/goal";
import { quoted } from "../count";

type Commit = { id: string; parents: string[]; at: Date; author: string; ours: boolean; subject: string };

/** `turn` is 0 for the adding of a goal's work. After that, odd turns undo it and even ones bring it back. */
export type GoalMove = { kind: "move"; commit: string; at: Date; goal: GoalSummary; turn: number };
export type HistoryChange = GoalMove | { kind: "other"; commit: string; at: Date; by: Commit };

export function movesOf(goal: GoalSummary, addedAt = goal.updatedAt): GoalMove[] {
  if (goal.state !== "accepted" || !goal.landing) return [];
  const later = goal.reversals.map(({ commit, at }) => ({ commit, at: new Date(at) }));
  return [{ commit: goal.landing.commit, at: addedAt }, ...later].map((move, turn) => ({
    ...move,
    kind: "move",
    goal,
    turn,
  }));
}

/**
 * Newest first, in git's order, with all of a goal's commits as one change. A move that git's list lacks goes by its time.
 * `shared` are commits that are a change of their own even where they also move a goal.
 */
export function listChanges(commits: Commit[], moves: GoalMove[], shared = new Set<string>()): HistoryChange[] {
  const placed = new Set<GoalMove>();
  const changes = commits.flatMap((commit): HistoryChange[] => {
    const own = moves.filter((move) => move.commit === commit.id);
    for (const move of own) placed.add(move);
    const isOwnChange = shared.has(commit.id) || (commit.parents.length < 2 && !moveHolding(commit, moves));
    return isOwnChange ? [{ kind: "other", commit: commit.id, at: commit.at, by: commit }, ...own] : own;
  });
  for (const move of moves.filter((each) => !placed.has(each))) {
    const before = changes.findIndex(({ at }) => at <= move.at);
    changes.splice(before === -1 ? changes.length : before, 0, move);
  }
  return changes;
}

/** The move that a commit belongs to, if any. */
export function moveHolding({ id }: Pick<Commit, "id">, moves: GoalMove[]): GoalMove | undefined {
  return moves.find(
    ({ commit, goal, turn }) => commit === id || (turn === 0 && goal.tasks.some((task) => task.commit === id)),
  );
}

export const ownChangesSubject = "Save the owner's changes";

export function isRollback({ ours, subject }: Commit): boolean {
  return ours && subject.startsWith("Revert the release");
}

/** For a commit that belongs to no goal. `note` is in its author's words. */
export function describeOther(commit: Commit): { title: string; note: string | null } {
  const { parents, ours, author, subject } = commit;
  if (parents.length === 0) return { title: "The first saved version of your app", note: null };
  if (ours && subject === ownChangesSubject) return { title: "You saved your own changes", note: null };
  if (isRollback(commit)) return { title: "A release was rolled back", note: null };
  if (ours && subject.startsWith("Bring back"))
    return { title: "You brought back changes that a rollback took out", note: null };
  const who = [...author.trim()].slice(0, 60).join("") || "Someone";
  return { title: `${who} made a change`, note: subject.trim() ? quoted(subject, 200) : null };
}
