import type { Readable } from "node:stream";
import type { ReleasePlan } from "../../../domain/live/release";
import { isUnderWay } from "../../../domain/live/release";
import type { Project } from "../../../domain/projects/project";
import { isAncestor, resolveCommit } from "../../../git/git";
import { targetTip } from "../../../git/history/land-work";
import { type FilesOfCommit, filesOfCommits } from "../../../git/history/read-rollbacks";
import { listRemovals, listToRemove, type Removal } from "../../../release/taken-out";
import { listGoals } from "../../../store/goals/goals";
import { findRelease } from "../../../store/live/releases";
import { findProject, getProject } from "../../../store/projects/projects";
import { describeOther, type HistoryChange } from "../../../wording/history/changes";
import { someFiles } from "../../../wording/live/held-back";
import { zipCommit } from "../../projects/new/zip/zip-commit";
import { goalTitle } from "../../rows";
import { whenWords } from "../../when-words";

/** `isOwn`: it is no goal's work. */
export type NamedChange = { key: string; commit: string; title: string; about: string; isOwn: boolean };

export type TakenOutView = {
  /** What a button sends. */
  fields: { projectId: string; target: string; rollback: string };
  changes: (NamedChange & { isOut: boolean })[];
};

export type ReleaseChangesView =
  | { kind: "before"; changes: NamedChange[] }
  | { kind: "still-in-app"; changes: NamedChange[] }
  | { kind: "taken-out"; view: TakenOutView };

const mostFilesNamed = 3;

/** What a rollback of this release would take out of the app, or did. Null when there is nothing to tell. */
export async function viewReleaseChanges(releaseId: string, mayRollBack: boolean): Promise<ReleaseChangesView | null> {
  const release = await findRelease(releaseId);
  if (!release || isUnderWay(release) || !(release.progress.revert || mayRollBack)) return null;
  const { plan, progress } = release;
  const project = await getProject(release.projectId);
  const tip = await targetTip(project.folder, plan).catch(() => null);
  if (!tip || !(await isAncestor(project.folder, plan.commit, tip))) return null;
  if (progress.revert) {
    const goals = await listGoals({ projectId: project.id });
    const [removal] = await listRemovals(project.folder, goals, tip, progress.revert.commit);
    if (removal) return { kind: "taken-out", view: await viewTakenOut(project, plan.target, removal) };
  }
  return { kind: progress.revert ? "still-in-app" : "before", changes: await viewToRemove(project, plan) };
}

export async function viewToRemove(project: Project, { goBackTo, commit }: ReleasePlan): Promise<NamedChange[]> {
  if (!goBackTo) return [];
  const goals = await listGoals({ projectId: project.id });
  return named(project.folder, await listToRemove(project.folder, goals, { good: goBackTo, bad: commit }));
}

export async function viewTakenOut(project: Project, target: string | null, removal: Removal): Promise<TakenOutView> {
  const changes = await named(project.folder, removal.removed);
  return {
    fields: { projectId: project.id, target: target ?? "", rollback: removal.commit },
    changes: changes.map((change, index) => ({ ...change, isOut: removal.removed[index]?.isOut ?? false })),
  };
}

/** The files of one saved version, for when later work keeps it from coming back. */
export async function openSavedFiles(projectId: string, commit: string): Promise<Readable | null> {
  const project = await findProject({ id: projectId });
  return project && (await resolveCommit(project.folder, `${commit}^`)) ? zipCommit(project.folder, commit) : null;
}

async function named(folder: string, changes: HistoryChange[]): Promise<NamedChange[]> {
  const files = await filesOfCommits(
    folder,
    changes.flatMap(({ kind, commit }) => (kind === "other" ? commit : [])),
  );
  return changes.map((change) => {
    const { commit } = change;
    if (change.kind === "move") {
      const about = change.turn % 2 === 0 ? "The work of a goal." : "Your undo of this goal.";
      return { key: change.goal.id, commit, title: goalTitle(change.goal.text), about, isOwn: false };
    }
    const { title, note } = describeOther(change.by);
    const about = `${whenWords(change.at)}. ${filesSentence(files.get(commit) ?? { changed: [], deleted: [] })}`;
    return { key: commit, commit, title: note ? `${title}: ${note}` : title, about, isOwn: true };
  });
}

function filesSentence({ changed, deleted }: FilesOfCommit): string {
  const sentences = [
    changed.length > 0 && `It changed ${someFiles(changed, mostFilesNamed)}.`,
    deleted.length > 0 && `It deleted ${someFiles(deleted, mostFilesNamed)}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "It changed no file.";
}
