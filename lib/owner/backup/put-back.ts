import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { git, isAncestor, resolveCommit } from "../../git/git";
import { addPack, holdsWhole } from "../../git/history/pack-objects";
import { cameFromElsewhere } from "../../policy/approvals/came-from-elsewhere";
import { overrideFileOf } from "../../policy/approvals/override-file";
import { keepOutOfGit, saveOverrideFile } from "../../policy/approvals/save-override-file";
import { inHome } from "../../store/paths";
import { decodeText } from "../../wording/decode-text";
import { markFolder } from "../projects/new/recognise-folder";
import { owedFiles, owedName } from "./contents";

const objectId = z.string().regex(/^[0-9a-f]{40,64}$/);
const refs = (name: RegExp) => z.array(z.object({ name: z.string().regex(name), commit: objectId }));
const owedWorkSchema = z.object({
  pack: objectId,
  /** Commits that the pack builds on, and does not hold. */
  standsOn: z.array(objectId),
  refs: refs(/^refs\/(heads\/)?wheelhouse\//),
  /** The owner's branches that goals were for, as they stood. */
  branches: refs(/^refs\/heads\//),
});
export type OwedWork = z.infer<typeof owedWorkSchema>;

/** Before the name of a branch of the owner's: that branch as a backup had it, where the folder's own lacks part of it. */
export const fromBackup = "refs/heads/wheelhouse/from-backup/";

export function owedFolder(projectId: string): string {
  return inHome(owedName, projectId);
}

/**
 * Gives a folder of the owner's the rules and the work that a restored backup holds for it, as soon as the folder is there. It
 * only adds, and changes none of their files or branches, so it can be cut short and done again.
 */
export async function putBackOwed(project: Pick<Project, "id" | "folder">): Promise<Result> {
  const { id, folder } = project;
  const owed = owedFolder(id);
  if (!existsSync(owed) || !existsSync(path.join(folder, ".git"))) return ok();
  try {
    if (!(await resolveCommit(folder, "HEAD"))) return ok();
    const rules = await putBackRules(folder, path.join(owed, owedFiles.rules));
    if (!rules.ok) return rules;
    if (await putBackWork(folder, owed)) {
      await markFolder(project);
      await rm(path.join(owed, owedFiles.refs), { force: true });
      await rm(owed, { recursive: true, force: true });
    }
    return ok();
  } catch (error) {
    // Another process may have done it meanwhile.
    if (!existsSync(owed)) return ok();
    const next = "They are safe. Check that the disk has room and that the folder is yours, then try again.";
    return fail(`We could not put the rules and work from your backup into ${folder}.`, next, {
      details: String(error),
    });
  }
}

/** Rules that the folder has of its own are the newer. */
async function putBackRules(folder: string, saved: string): Promise<Result> {
  const file = overrideFileOf(folder);
  if (!existsSync(saved) || existsSync(file) || (await cameFromElsewhere(folder))) return ok();
  const kept = await keepOutOfGit(folder);
  return kept.ok ? saveOverrideFile(file, decodeText(await readFile(saved)) ?? "") : kept;
}

/** False while the folder lacks what the work stands on. It is then kept for one that has it. */
async function putBackWork(folder: string, owed: string): Promise<boolean> {
  const list = path.join(owed, owedFiles.refs);
  if (!existsSync(list)) return true;
  const { pack, standsOn, refs, branches } = owedWorkSchema.parse(JSON.parse(await readFile(list, "utf8")));
  const grounds = await Promise.all(standsOn.map((commit) => resolveCommit(folder, commit)));
  if (grounds.length > 0 && !grounds.some(Boolean)) return false;
  await addPack(folder, path.join(owed, owedFiles.pack), pack);

  const wanted = [...refs];
  for (const { name, commit } of branches) {
    if (!(await isAncestor(folder, commit, name)))
      wanted.push({ name: name.replace("refs/heads/", fromBackup), commit });
  }
  let isWhole = true;
  for (const { name, commit } of wanted) {
    if (await resolveCommit(folder, name)) continue;
    if (!(await holdsWhole(folder, commit))) isWhole = false;
    else {
      // The name is ours alone, so a lock on it was left by a git of ours that was killed.
      await rm(path.resolve(folder, (await git(folder, ["rev-parse", "--git-path", `${name}.lock`])).trim()), {
        force: true,
      });
      await git(folder, ["update-ref", name, commit]);
    }
  }
  return isWhole;
}
