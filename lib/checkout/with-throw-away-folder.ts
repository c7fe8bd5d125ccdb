import { chmod, mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/** A private folder for checkouts, which is removed afterwards. */
export async function withThrowAwayFolder<Value>(use: (root: string) => Promise<Value>): Promise<Value> {
  const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-check-")));
  try {
    return await use(root);
  } finally {
    await removeFolder(root).catch(() => {
      // What cannot be removed is no reason to lose the answer.
    });
  }
}

/** Even where a project's commands have locked parts of it. */
export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await remove().catch(() => unlock(folder).then(remove));
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700).catch(() => {
    // The removal that follows names any real fault.
  });
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory()) await unlock(path.join(folder, entry.name));
}
