import { rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { isClosed } from "../../domain/goals/goal";
import { git } from "../../git/git";
import { type GitObject, listObjects, packObjects, readFiles } from "../../git/history/pack-objects";
import { getGoal, listGoals } from "../../store/goals/goals";
import { owedFiles } from "./contents";
import type { OwedWork } from "./put-back";
import { holdsKey, largestSearchedBytes } from "./spot-keys";

/**
 * Packs what the repository's names and our goals lead to, and gives the files in it that hold a key. The rest of git's store
 * stays out: it has a copy of every private file that was ever staged.
 */
export async function packWholeHistory(folder: string, projectId: string | null, into: string): Promise<string[]> {
  const { commits, trees } = projectId ? await objectsOfGoals(projectId) : { commits: [], trees: [] };
  const flags = ["--single-worktree", "--all", "--reflog", "--indexed-objects"];
  const objects = await listObjects(folder, [...commits, ...trees], flags);
  if (objects.length > 0) await packObjects(folder, objects, into);
  return filesWithKeys(folder, objects);
}

/**
 * The same for a folder of the owner's, less what a fresh copy of it has anyway: what was fetched from elsewhere or, where
 * nothing was, the app as it first came to us.
 */
export async function packOurWork(folder: string, projectId: string, into: string): Promise<string[]> {
  const { commits, trees, targets, firstBase } = await objectsOfGoals(projectId);
  const listed = await git(folder, ["for-each-ref", "--format=%(refname) %(objectname)"]);
  const refs = [...listed.matchAll(/^(\S+) (\w+)$/gm)].map(([, name = "", commit = ""]) => ({ name, commit }));
  const ours = refs.filter(({ name }) => /^refs\/(heads\/)?wheelhouse\//.test(name));
  const branches = refs.filter(({ name }) => targets.some((target) => name === `refs/heads/${target}`));
  // A goal's branch that was sent for review is often deleted there.
  const fetched = refs.filter(({ name }) => name.startsWith("refs/remotes/") && !name.includes("/wheelhouse/"));
  const elsewhere = fetched.length > 0 ? fetched.map(({ commit }) => commit) : firstBase ? [firstBase] : [];
  const tips = [...commits, ...[...ours, ...branches].map(({ commit }) => commit)];
  if (tips.length === 0) return [];

  const range = [...tips, ...elsewhere.map((commit) => `^${commit}`)];
  const walk = ["rev-list", "--ignore-missing", "--boundary", "--stdin"];
  const walked = (await git(folder, walk, { input: `${range.join("\n")}\n` })).split("\n");
  const edges = walked.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
  const standsOn = [...new Set([...edges, ...tips.filter((tip) => !walked.includes(tip))])];
  const objects = await listObjects(folder, [...range, ...trees, ...standsOn.map((commit) => `^${commit}^{tree}`)]);

  const scratch = path.join(into, "objects");
  const pack = await packObjects(folder, objects, scratch);
  await rename(pack, path.join(into, owedFiles.pack));
  await rm(scratch, { recursive: true });
  const work: OwedWork = { pack: path.basename(pack, ".pack").replace("pack-", ""), standsOn, refs: ours, branches };
  await writeFile(path.join(into, owedFiles.refs), JSON.stringify(work));
  return filesWithKeys(folder, objects);
}

type GoalObjects = { commits: string[]; trees: string[]; targets: string[]; firstBase: string | undefined };

/** A try that is not kept yet is a tree with no name in git. */
async function objectsOfGoals(projectId: string): Promise<GoalObjects> {
  const goals = (await listGoals({ projectId })).filter(({ state }) => state !== "discarded");
  const open = await Promise.all(goals.filter((goal) => !isClosed(goal)).map(({ id }) => getGoal(id)));
  const present = (all: (string | null | undefined)[]): string[] => [...new Set(all.flatMap((each) => each ?? []))];
  return {
    commits: present([
      ...goals.flatMap(({ workspace, landing }) => [workspace?.base, workspace?.head, landing?.commit]),
      ...goals.flatMap(({ reversals }) => reversals.map(({ commit }) => commit)),
      ...open.flatMap(({ tasks }) => tasks.map(({ ahead }) => ahead?.base)),
    ]),
    trees: present(
      open.flatMap(({ attempts, tasks }) => [
        ...attempts.map(({ tree }) => tree),
        ...tasks.map(({ ahead }) => ahead?.tree),
      ]),
    ),
    targets: present(goals.map(({ workspace }) => workspace?.target)),
    firstBase: goals.findLast(({ workspace }) => workspace)?.workspace?.base,
  };
}

async function filesWithKeys(folder: string, objects: GitObject[]): Promise<string[]> {
  const found = new Set<string>();
  for await (const { file, bytes } of readFiles(folder, objects, largestSearchedBytes.inHistory)) {
    if (!found.has(file) && holdsKey(file, bytes)) found.add(file);
    // The dashboard goes on answering meanwhile.
    await setImmediate();
  }
  return [...found].sort();
}
