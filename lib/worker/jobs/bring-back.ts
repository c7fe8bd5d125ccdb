import { actions } from "../../domain/actions/action-table";
import { isUndone } from "../../domain/goals/reversal";
import type { BringBack } from "../../domain/job";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { settleFolder } from "../../git/change/settle-folder";
import { git } from "../../git/git";
import { findLanding, landWork, targetTip } from "../../git/history/land-work";
import { findMarkedCommit, type MadeReversal, makeReversal } from "../../git/history/make-reversal";
import { restoredMark } from "../../git/history/read-rollbacks";
import { outOfDate } from "../../owner/goals/steer-goal";
import { inPerson } from "../../owner/in-person";
import { act } from "../../policy/approvals/act";
import { listRemovals, type Removal, type Removed } from "../../release/taken-out";
import { transact } from "../../store/database/database";
import { listGoals } from "../../store/goals/goals";
import { recordReversal } from "../../store/goals/record-reversal";
import { getProject } from "../../store/projects/projects";
import { folderRefusals } from "../../wording/history/folder-refusals";
import { clashRefusal, forbiddenRefusal } from "../../wording/history/refusals";
import { commitMessage, findInTheWay, inTurn, markOf } from "./reverse-goal";

const failed = "We did not bring it back.";

/** Brings back what a rollback took out of the owner's branch, as one change. Asked twice, it does it once. */
export function bringBack(request: BringBack): Promise<Result> {
  return inTurn(async () => {
    const project = await getProject(request.projectId);
    const settled = await settleFolder(project.folder);
    return settled.ok ? bringOntoTip(project, request) : settled;
  });
}

async function bringOntoTip(project: Project, request: BringBack): Promise<Result> {
  const { id: projectId, folder } = project;
  const { target, rollback, only } = request;
  const tip = await targetTip(folder, { target });
  const find = async (at: string): Promise<Removal | undefined> =>
    (await listRemovals(folder, await listGoals({ projectId }), at, rollback))[0];
  const before = tip && (await find(tip));
  if (!tip || !before) return outOfDate;
  // After a crash, git knows better than our records.
  await recordGoals(folder, target, before, tip);
  const removal = (await find(tip)) ?? before;
  const wanted = removal.removed.filter(({ commit, isOut }) => isOut && (only ?? commit) === commit);
  if (wanted.length === 0) return ok();

  const making = await makeCommits(folder, removal, wanted, tip).then(
    ok<MadeReversal>,
    folderRefusals(folder, failed).cannotWrite,
  );
  if (!making.ok) return making;
  const made = making.value;
  if (made.kind !== "made") return made.kind === "lost" ? outOfDate : explainClash(project, removal, tip, made.files);

  const payload = { reversal: "after-rollback", commit: made.commit, target };
  const acted = await act(inPerson(actions.addWork.id, projectId, payload), () =>
    landWork(folder, { target, base: tip, head: made.commit }, { isReversal: true, failed }),
  );
  if (acted.status !== "done") return forbiddenRefusal(failed);
  if (!acted.value.ok) return acted.value;
  if (acted.value.value.kind === "app-moved") return bringOntoTip(project, request);
  return ok(await recordGoals(folder, target, removal, made.commit));
}

/** A commit for each, so that each can be told apart later. Where they do not add up to the whole, as after a merge, one for all. */
async function makeCommits(folder: string, removal: Removal, wanted: Removed[], tip: string): Promise<MadeReversal> {
  let chain: MadeReversal = { kind: "made", commit: tip };
  for (const each of wanted)
    if (chain.kind === "made") chain = await makeReversal(folder, { ...editsOf(each), tip: chain.commit });
  if (wanted.length < removal.removed.length) return chain;

  const marks = wanted.map((each) => (each.kind === "move" ? markOf(each.goal) : restoredMark(each.commit)));
  const message = `Bring back what was rolled back\n\n${marks.join("\n")}\n`;
  const whole = await makeReversal(folder, { from: removal.good, to: removal.bad, tip, message });
  if (whole.kind !== "made") return chain;
  const isSame = chain.kind === "made" && (await git(folder, ["diff-tree", chain.commit, whole.commit])) === "";
  return isSame ? chain : whole;
}

function editsOf(removed: Removed): { from: string; to: string; message: string } {
  if (removed.kind === "other") {
    const message = `Bring back: ${removed.by.subject.replace(/^Bring back: /, "")}\n\n${restoredMark(removed.commit)}\n`;
    return { from: `${removed.commit}^`, to: removed.commit, message };
  }
  const { base = "", head = "" } = removed.goal.workspace ?? {};
  const message = commitMessage(removed.goal);
  return isUndone(removed.goal) ? { from: base, to: head, message } : { from: head, to: base, message };
}

/** Those that are out by our records, and back in `tip`. */
async function recordGoals(
  folder: string,
  target: string | null,
  { commit: base, removed }: Removal,
  tip: string,
): Promise<void> {
  const records: (() => Promise<void>)[] = [];
  for (const each of removed) {
    if (each.kind !== "move" || !each.isOut) continue;
    const head = await findMarkedCommit(folder, { base, tip }, markOf(each.goal));
    const landing = head && (await findLanding(folder, { target, base, head }));
    if (landing) records.push(() => recordReversal(each.goal, landing));
  }
  if (records.length === 0) return;
  await transact(async () => {
    for (const record of records) await record();
  });
}

async function explainClash({ id, folder }: Project, removal: Removal, tip: string, files: string[]): Promise<Failure> {
  const change = await findInTheWay(id, folder, { tip, after: removal.commit, files });
  const otherwise = "download your own files as you had saved them, and ask for the rest in a new goal";
  if (change) return clashRefusal(failed, otherwise, change, files);
  return fail(
    `${failed} It builds on another change that was taken out.`,
    `Your app is as it was. Bring that one back first. Or ${otherwise}.`,
  );
}
