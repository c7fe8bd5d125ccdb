import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { ok, type Result } from "../../domain/problem";
import { halfChanged } from "../../wording/history/folder-refusals";
import { resolveCommit } from "../git";
import { clearUp, endChange, moveRef } from "./end-change";
import { clearRefLocks } from "./git-locks";
import { claimJournal, type Journal, letGo, listJournals, type OwnerCheckout, readPlan, wasGivenUp } from "./journal";
import { isBuiltOn, moveIn } from "./move-files";

/**
 * Finishes or takes back each change that was cut off, here and in the folders that show the project's other branches.
 * With none, it starts no program.
 */
export async function settleFolder(folder: string): Promise<Result> {
  try {
    for (const site of await sitesOf(folder))
      for (const { name, isAbandoned } of await listJournals(site)) {
        const journal = isAbandoned ? await claimJournal(site, name) : null;
        if (journal) await settle(journal).finally(() => letGo(journal));
      }
    return ok();
  } catch (error) {
    return halfChanged(folder, error);
  }
}

async function settle(journal: Journal): Promise<void> {
  // If it cannot be finished, it is taken back around the owner's edits.
  await finishIfBuiltOn(journal).catch(() => {});
  await endChange(journal);
  await clearUp(journal);
}

/** Taking it back would leave a part of it in the file that the owner edited. Whoever asked for it finds it done. */
async function finishIfBuiltOn(journal: Journal): Promise<void> {
  const written = await readPlan(journal);
  if (!written || wasGivenUp(journal)) return;
  const { plan, writtenAt } = written;
  if ((await resolveCommit(journal.folder, "HEAD")) !== plan.base || !(await isBuiltOn(journal, plan))) return;
  await moveIn(journal, plan);
  await clearRefLocks(journal.folder, [plan.ref, "HEAD"], plan.head, writtenAt);
  await moveRef(journal, plan);
}

export async function siteOf(folder: string): Promise<OwnerCheckout> {
  const own = path.join(folder, ".git");
  const pointer = (await stat(own).catch(() => null))?.isFile() ? await readFile(own, "utf8") : null;
  return { folder, gitFolder: pointer ? path.resolve(folder, pointer.replace(/^gitdir: /, "").trim()) : own };
}

async function sitesOf(folder: string): Promise<OwnerCheckout[]> {
  const own = await siteOf(folder);
  const read = (...parts: string[]): Promise<string> =>
    readFile(path.join(...parts), "utf8").then(
      (text) => text.trim(),
      () => "",
    );
  const common = path.resolve(own.gitFolder, await read(own.gitFolder, "commondir"));
  const others: OwnerCheckout[] = [{ folder: path.dirname(common), gitFolder: common }];
  for (const name of await readdir(path.join(common, "worktrees")).catch(() => [])) {
    const gitFolder = path.join(common, "worktrees", name);
    others.push({ folder: path.dirname(path.resolve(gitFolder, await read(gitFolder, "gitdir"))), gitFolder });
  }
  return [own, ...others.filter(({ gitFolder }) => gitFolder !== own.gitFolder)];
}
