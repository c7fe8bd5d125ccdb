import { existsSync } from "node:fs";
import path from "node:path";
import type { Project } from "../../../domain/projects/project";
import { listCopyLinks } from "../../../git/copies/relink-copies";
import { sharedGitFolder } from "../../../git/copies/working-copy";
import { git, resolveCommit } from "../../../git/git";
import { readMarks, writeMarks } from "../../../git/project-marks";
import { listGoals } from "../../../store/goals/goals";
import { findProject, listProjects, projectNames } from "../../../store/projects/projects";

/** Its folder, or the history in it, is no longer where it was. */
export function isLost({ folder, spec }: Pick<Project, "folder" | "spec">): boolean {
  return spec !== null && !existsSync(path.join(folder, ".git"));
}

/** The project that is in this folder, or that was moved to it. A copy of one that still stands is none. It changes nothing. */
export async function recogniseFolder(folder: string): Promise<Project | null> {
  const here = await findProject({ folder });
  if (here || !existsSync(path.join(folder, ".git"))) return here;
  const [projects, marks] = [await listProjects(), await readMarks(folder)];
  const marked = projects.find(({ id }) => marks.includes(id));
  if (marked) return (await holdsHistoryOf(marked, marked.folder)) ? null : marked;

  let best: { project: Project; traces: number } | undefined;
  for (const project of projects.filter(isLost)) {
    const traces = await countTraces(project, folder);
    if (traces > (best?.traces ?? 0)) best = { project, traces };
  }
  return best?.project ?? null;
}

/** Whether a folder that is said to be the project's bears that out. A fresh clone of the same app does. */
export async function holdsHistoryOf({ id }: Project, folder: string): Promise<boolean> {
  if (!(await resolveCommit(folder, "HEAD"))) return false;
  if ((await readMarks(folder)).includes(id)) return true;
  const bases = (await listGoals({ projectId: id })).flatMap(({ workspace }) => workspace?.base ?? []);
  return bases.length === 0 || (await countCommits(folder, bases)) > 0;
}

/** A copy of a folder brings the original's mark along, which goes. Those of other homes stay. */
export async function markFolder({ id, folder }: Pick<Project, "id" | "folder">): Promise<void> {
  const [marks, ours] = [await readMarks(folder), await projectNames()];
  const wanted = [...marks.filter((mark) => !ours.has(mark)), id];
  if (wanted.toSorted().join() !== marks.toSorted().join()) await writeMarks(folder, wanted);
}

/**
 * For a folder with no mark: how many of the project's goals left a commit or a working copy in it. The commit that a goal
 * started from shows nothing, since all apps made from one template share it.
 */
async function countTraces({ id }: Project, folder: string): Promise<number> {
  if (!(await resolveCommit(folder, "HEAD"))) return 0;
  const goals = await listGoals({ projectId: id });
  const copies = (await listCopyLinks(await sharedGitFolder(folder))).map(({ pointer }) => pointer.split(path.sep));
  const made = goals.flatMap(({ workspace }) => (workspace && workspace.head !== workspace.base ? workspace.head : []));
  const withCopy = goals.filter((goal) => copies.some((parts) => parts.includes(goal.id)));
  return withCopy.length + (await countCommits(folder, made));
}

/** How many of these commits the repository has. */
async function countCommits(folder: string, commits: string[]): Promise<number> {
  const input = commits.map((commit) => `${commit}\n`).join("");
  const types = await git(folder, ["cat-file", "--batch-check=%(objecttype)"], { input });
  return types.split("\n").filter((type) => type === "commit").length;
}
