import { constants, copyFile, link, readFile, rm, stat, writeFile } from "node:fs/promises";
import { uptime } from "node:os";
import path from "node:path";
import { git } from "../git";

type Holder = { id: string; home: string; gitFolder: string };

const indexLock = ({ gitFolder }: Holder): string => path.join(gitFolder, "index.lock");
const opening = "Wheelhouse is changing this folder: ";
const token = ({ id }: Holder): string => `${opening}${id}\n`;
const readLock = (holder: Holder): Promise<string> => readFile(indexLock(holder), "utf8").catch(() => "");

export function computerStartedAt(): number {
  return Date.now() - uptime() * 1000;
}

/** Git's own lock, so that no git runs meanwhile. It appears with our name in it, so we never remove another's by mistake. */
export async function takeIndexLock(holder: Holder): Promise<boolean> {
  const [draft, lock] = [path.join(holder.home, "lock"), indexLock(holder)];
  await writeFile(draft, token(holder));
  if (isFromBeforeStart(await stat(lock).catch(() => null))) await rm(lock, { force: true });
  try {
    // Some drives, such as memory sticks, have no links.
    await link(draft, lock).catch(() => copyFile(draft, lock, constants.COPYFILE_EXCL));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

/** By any change of Wheelhouse's. */
export async function isLockOfOurs(holder: Holder): Promise<boolean> {
  return (await readLock(holder)).startsWith(opening);
}

export async function releaseIndexLock(holder: Holder): Promise<void> {
  if ((await readLock(holder)) === token(holder)) await rm(indexLock(holder));
}

/** What a git of ours left when it died while moving `refs` to `commit`: a lock made `since`, with nothing else in it. */
export async function clearRefLocks(folder: string, refs: string[], commit: string, since: number): Promise<void> {
  const locks = refs.flatMap((ref) => ["--git-path", `${ref}.lock`]);
  for (const line of (await git(folder, ["rev-parse", ...locks])).split("\n").filter(Boolean)) {
    const lock = path.resolve(folder, line);
    const found = await stat(lock).catch(() => null);
    const isOurs = found && found.mtimeMs >= since && `${commit}\n`.startsWith(await readFile(lock, "utf8"));
    if (isOurs || isFromBeforeStart(found)) await rm(lock, { force: true });
  }
}

/** Whoever made such a lock is no longer running, and an owner has no way to remove it. */
function isFromBeforeStart(lock: { mtimeMs: number } | null): boolean {
  return lock !== null && lock.mtimeMs < computerStartedAt();
}
