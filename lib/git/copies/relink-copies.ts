import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { isWithin } from "../../sandbox/is-within";

type Link = {
  /** The copy's `.git` file. */
  pointer: string;
  /** What the repository keeps about that copy. */
  entry: string;
};

/** The working copies that a repository knows of, wherever the repository itself has gone. */
export async function listCopyLinks(gitFolder: string): Promise<Link[]> {
  const links: Link[] = [];
  for (const name of await readdir(path.join(gitFolder, "worktrees")).catch(() => [])) {
    const entry = path.join(gitFolder, "worktrees", name);
    const pointer = (await readFile(path.join(entry, "gitdir"), "utf8").catch(() => "")).trim();
    if (pointer) links.push({ pointer, entry });
  }
  return links;
}

/**
 * Points the copies of a repository that was at one of `formerly` to where it is now. Never `git worktree repair`: a
 * repository that began as a copy of another still lists that one's copies, and would take them over.
 */
export async function relinkCopies(gitFolder: string, formerly: string[]): Promise<void> {
  for (const { pointer, entry } of await listCopyLinks(gitFolder)) {
    const leadsTo = /^gitdir: (.+)/.exec(await readFile(pointer, "utf8").catch(() => ""))?.[1];
    if (leadsTo && formerly.some((old) => isWithin(old, leadsTo))) await writeFile(pointer, `gitdir: ${entry}\n`);
  }
}
