import { isInApp, isUndone } from "../../../domain/goals/reversal";
import type { Project } from "../../../domain/projects/project";
import { currentBranch } from "../../../git/git";
import { readHistory } from "../../../git/history/read-history";
import { listRemovals } from "../../../release/taken-out";
import { listGoals } from "../../../store/goals/goals";
import { listPromiseEndings } from "../../../store/goals/held-promises";
import { listLandingTimes } from "../../../store/goals/landings";
import { listPromises } from "../../../store/projects/promises";
import { quoted } from "../../../wording/count";
import {
  describeOther,
  type GoalMove,
  type HistoryChange,
  listChanges,
  movesOf,
} from "../../../wording/history/changes";
import { type PromiseRecords, type UndoWarning, undoWarnings } from "../../../wording/history/undo-warnings";
import { type TakenOutView, viewTakenOut } from "../../goals/views/taken-out";
import { goalTitle } from "../../rows";
import { dayWords, timeWords } from "../../when-words";

export type HistoryEntry = {
  key: string;
  kind: "added" | "undone" | "brought-back" | "other";
  title: string;
  href: string | null;
  sentence: string | null;
  day: string;
  time: string;
  /** This entry put work in that is now out. */
  isUndone: boolean;
  /** On a goal's newest entry alone. With no warnings, it brings the work back. */
  reverse: { goalId: string; turn: number; warnings: UndoWarning[] | null } | null;
  /** On a rollback. */
  takenOut: TakenOutView | null;
};

/** `older` is how many commits to ask for to see more, when there are more. */
export type HistoryView = { entries: HistoryEntry[]; unreadable: boolean; older: number | null };

const commitsAtOnce = 200;

/**
 * Newest first. Every goal and every rollback is listed, however old. Other changes come from the last `most` commits of the
 * version that the owner's folder shows.
 */
export async function viewHistory(project: Project, most = commitsAtOnce): Promise<HistoryView> {
  const { id: projectId, folder } = project;
  const [goals, addedAt, promises, endings, commits] = await Promise.all([
    listGoals({ projectId }),
    listLandingTimes(projectId),
    listPromises({ projectId }),
    listPromiseEndings(projectId),
    readHistory(folder, { tip: "HEAD", most: most + 1 }),
  ]);
  const branch = commits ? await currentBranch(folder) : undefined;
  const removals = commits ? await listRemovals(folder, goals, "HEAD") : [];
  const shown = commits?.slice(0, most) ?? [];
  const takenOut = new Map<string, TakenOutView>();
  for (const removal of removals) {
    takenOut.set(removal.commit, await viewTakenOut(project, branch ?? null, removal));
    if (!shown.some(({ id }) => id === removal.commit))
      shown.push(...((await readHistory(folder, { tip: removal.commit, most: 1 })) ?? []));
  }
  const out = new Set(removals.flatMap(({ removed }) => removed.flatMap(({ commit, isOut }) => (isOut ? commit : []))));
  const moves = goals.flatMap((goal) => movesOf(goal, addedAt.get(goal.id)));
  const changes = listChanges(shown, moves, new Set(takenOut.keys()));
  return {
    entries: changes.map((change) => ({
      day: dayWords(change.at),
      time: timeWords(change.at),
      ...(change.kind === "move" ? moveEntry(change, changes, { promises, endings }, branch) : otherEntry(change, out)),
      takenOut: (change.kind === "other" && takenOut.get(change.commit)) || null,
    })),
    unreadable: commits === null,
    older: (commits?.length ?? 0) > most ? most + commitsAtOnce : null,
  };
}

type Entry = Omit<HistoryEntry, "day" | "time" | "takenOut">;

const rolledBack = ["A rollback of your live site put this back.", "A rollback of your live site took this out."];

const sentences = {
  added: "You added this to your app.",
  undone: "You undid this.",
  "brought-back": "You brought this back.",
};

function moveEntry(
  { goal, turn }: GoalMove,
  changes: HistoryChange[],
  promises: PromiseRecords,
  branch?: string | null,
): Entry {
  const kind = turn === 0 ? "added" : turn % 2 === 1 ? "undone" : "brought-back";
  const target = goal.workspace?.target;
  const elsewhere =
    target && branch !== undefined && target !== branch
      ? ` That was in the version named ${quoted(target)}. Your folder shows another one just now.`
      : "";
  const added = changes.flatMap((change) => (change.kind === "move" && change.turn === 0 ? [change.goal] : []));
  const later = added
    .slice(0, added.indexOf(goal))
    .filter((other) => isInApp(other) && other.workspace?.target === target);
  const isNewest = turn === goal.reversals.length;
  return {
    key: `${goal.id}-${turn}`,
    kind,
    title: goalTitle(goal.text),
    href: `/goals/${goal.id}/report`,
    sentence: (goal.reversals[turn - 1]?.byRollBack ? rolledBack[turn % 2] : sentences[kind]) + elsewhere,
    isUndone: isUndone(goal) && kind !== "undone",
    reverse: isNewest
      ? { goalId: goal.id, turn, warnings: isUndone(goal) ? null : undoWarnings(goal, later, promises) }
      : null,
  };
}

function otherEntry({ commit, by }: Exclude<HistoryChange, GoalMove>, out: Set<string>): Entry {
  const { title, note } = describeOther(by);
  const sentence = note && `Their note: ${note}`;
  return { key: commit, kind: "other", title, href: null, sentence, isUndone: out.has(commit), reverse: null };
}
