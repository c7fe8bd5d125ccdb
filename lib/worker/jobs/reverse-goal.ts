import { actions } from "../../domain/actions/action-table";
import type { Goal, GoalSummary, GoalWorkspace } from "../../domain/goals/goal";
import { isUndone, lastMove } from "../../domain/goals/reversal";
import { ok, type Result } from "../../domain/problem";
import { settleFolder } from "../../git/change/settle-folder";
import { isAncestor } from "../../git/git";
import { findLanding, landWork, targetTip } from "../../git/history/land-work";
import { findMarkedCommit, type MadeReversal, makeReversal } from "../../git/history/make-reversal";
import { readHistory } from "../../git/history/read-history";
import { goalNotFound, outOfDate } from "../../owner/goals/steer-goal";
import { act } from "../../policy/approvals/act";
import { findGoal, listGoals } from "../../store/goals/goals";
import { recordReversal } from "../../store/goals/record-reversal";
import { getProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { type HistoryChange, moveHolding, movesOf } from "../../wording/history/changes";
import { folderRefusals } from "../../wording/history/folder-refusals";
import { refusals } from "../../wording/history/refusals";

type Case = { goal: Goal; workspace: GoalWorkspace; folder: string };

const mostTries = 3;
let queue: Promise<unknown> = Promise.resolve();

/**
 * Undoes a goal's work, or brings it back. `turn` is how many reversals the owner's page showed, so that a second click,
 * or the same job after a crash, finds it done and does not turn it round again.
 */
export function reverseGoal(goalId: string, turn: number): Promise<Result> {
  return inTurn(() => reverse(goalId, turn));
}

/** For all that turns goals round, since each reads their records and then writes them. */
export function inTurn(work: () => Promise<Result>): Promise<Result> {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

async function reverse(goalId: string, turn: number): Promise<Result> {
  const goal = await findGoal(goalId);
  if (!goal) return goalNotFound;
  const { state, workspace, reversals } = goal;
  if (reversals.length === turn + 1) return ok();
  if (state !== "accepted" || !workspace || reversals.length !== turn) return outOfDate;
  const { folder } = await getProject(goal.projectId);
  const settled = await settleFolder(folder);
  if (!settled.ok) return settled;
  for (let tries = 0; tries < mostTries; tries++) {
    const result = await tryOnTip({ goal, workspace, folder });
    if (result) return result;
  }
  return folderRefusals(folder, refusals(goal).failed).busy();
}

/** Null when the branch moved meanwhile. */
async function tryOnTip({ goal, workspace, folder }: Case): Promise<Result | null> {
  const { target, base, head } = workspace;
  const refuse = refusals(goal);
  const tip = await targetTip(folder, workspace).catch(() => null);
  // With no branch to go by, only a version that grew out of the work is the one that it went into.
  if (!tip || (target === null && !(await isAncestor(folder, lastMove(goal) ?? head, tip)))) return refuse.gone();

  // After a crash, git knows better than our records.
  const earlier = await findMarkedCommit(folder, { base, tip }, markOf(goal));
  const landing = earlier && (await findLanding(folder, { target, base, head: earlier }));
  if (landing) return ok(await recordReversal(goal, landing));

  const [from, to] = isUndone(goal) ? [base, head] : [head, base];
  const making = await makeReversal(folder, { from, to, tip, message: commitMessage(goal) }).then(
    ok<MadeReversal>,
    folderRefusals(folder, refuse.failed).cannotWrite,
  );
  if (!making.ok) return making;
  const made = making.value;
  if (made.kind === "lost") return refuse.lost();
  if (made.kind === "clash") {
    const { files } = made;
    return refuse.clash(await findInTheWay(goal.projectId, folder, { tip, after: lastMove(goal), files }), files);
  }

  const payload = { reversal: isUndone(goal) ? "bring-back" : "undo", commit: made.commit, target };
  const acted = await act(
    { actionId: actions.addWork.id, actor: "owner", projectId: goal.projectId, goalId: goal.id, payload },
    () => landWork(folder, { target, base: tip, head: made.commit }, { isReversal: true, failed: refuse.failed }),
  );
  if (acted.status !== "done") return refuse.forbidden();
  if (!acted.value.ok) return acted.value.problem.remedy === "rebuild" ? refuse.gone() : acted.value;
  const outcome = acted.value.value;
  return outcome.kind === "landed" ? ok(await recordReversal(goal, outcome.landing)) : null;
}

/** The newest change to those files. A goal that came and went since has left nothing in them. */
export async function findInTheWay(
  projectId: string,
  folder: string,
  range: { tip: string; after?: string; files: string[] },
): Promise<HistoryChange | null> {
  const commits = (await readHistory(folder, { ...range, most: 200 })) ?? [];
  const moves = (await listGoals({ projectId })).flatMap((other) => movesOf(other));
  const changes = commits.map(
    (by): HistoryChange => moveHolding(by, moves) ?? { kind: "other", commit: by.id, at: by.at, by },
  );
  const turnsOf = (id: string): number =>
    new Set(changes.filter((change) => change.kind === "move" && change.goal.id === id)).size;
  return changes.find((change) => change.kind === "other" || turnsOf(change.goal.id) % 2 === 1) ?? null;
}

export function markOf({ id, reversals }: GoalSummary): string {
  return `Wheelhouse-Reversal: ${reversals.length + 1}-${id}`;
}

export function commitMessage(goal: GoalSummary): string {
  return `${isUndone(goal) ? "Bring back" : "Undo"} ${quoted(goal.text, 60)}\n\n${markOf(goal)}\n`;
}
