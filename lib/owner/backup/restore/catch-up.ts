import { existsSync } from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "../../../domain/problem";
import type { Project } from "../../../domain/projects/project";
import { isAncestor, resolveCommit, tryGit } from "../../../git/git";
import { landWork } from "../../../git/history/land-work";
import { homeFolder } from "../../../store/paths";
import { findProject, listProjects } from "../../../store/projects/projects";
import { quoted } from "../../../wording/count";
import { recordChange } from "../../in-person";
import { projectNotFound } from "../../projects/new/create-project";
import { manifestName } from "../contents";
import { fromBackup } from "../put-back";

/** A folder whose branch lacks versions that it had when the backup was made. `canCatchUp`: it has none of its own since. */
export type FolderBehind = { projectId: string; branch: string; sentence: string; canCatchUp: boolean };

export async function listFoldersBehind(): Promise<FolderBehind[]> {
  if (!existsSync(path.join(homeFolder(), manifestName))) return [];
  const present = (await listProjects()).filter(({ folder }) => existsSync(path.join(folder, ".git")));
  return (await Promise.all(present.filter(({ source }) => source.kind === "folder").map(findBehind))).flat();
}

async function findBehind({ id, name, folder }: Project): Promise<FolderBehind[]> {
  const { stdout } = await tryGit(folder, ["for-each-ref", "--format=%(refname)", fromBackup]);
  const behind: FolderBehind[] = [];
  for (const saved of stdout.split("\n").filter(Boolean)) {
    const branch = saved.slice(fromBackup.length);
    if (await isAncestor(folder, saved, `refs/heads/${branch}`)) continue;
    const canCatchUp = await isAncestor(folder, `refs/heads/${branch}`, saved);
    const kept = `They are kept in it, in the version named ${quoted(saved.replace("refs/heads/", ""))}.`;
    const sentence = `The folder of ${quoted(name)} lacks changes that it had when the backup was made.`;
    behind.push({ projectId: id, branch, canCatchUp, sentence: canCatchUp ? sentence : `${sentence} ${kept}` });
  }
  return behind;
}

/** Moves the owner's branch on to where the backup had it, in the same way that work is added. */
export async function catchUpFolder(projectId: string, branch: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const { folder } = project;
  const movedOn = fail("That folder has changed since.", "Open this page again to see how it stands.");
  const [base, head] = [
    await resolveCommit(folder, `refs/heads/${branch}`),
    await resolveCommit(folder, fromBackup + branch),
  ];
  if (!base || !head || !(await isAncestor(folder, base, head))) return movedOn;
  const landed = await recordChange(projectId, { caughtUpTo: head }, () =>
    landWork(folder, { target: branch, base, head }),
  );
  if (!landed.ok) return landed;
  if (landed.value.kind !== "landed") return movedOn;
  await tryGit(folder, ["update-ref", "-d", fromBackup + branch]);
  return ok();
}
