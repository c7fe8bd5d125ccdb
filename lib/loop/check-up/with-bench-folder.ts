import { chmod, mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/** A private folder that is removed afterwards, even where a project's commands have locked parts of it. */
export async function withBenchFolder<Value>(use: (root: string) => Promise<Value>): Promise<Value> {
  const root = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-check-")));
  const remove = (): Promise<void> => rm(root, { recursive: true, force: true, maxRetries: 3 });
  try {
    return await use(root);
  } finally {
    // What still cannot be removed is no reason to lose the answer.
    await remove().catch(() =>
      unlock(root)
        .then(remove)
        .catch(() => {}),
    );
  }
}

async function unlock(folder: string): Promise<void> {
  await chmod(folder, 0o700).catch(() => {
    // The removal that follows names any real fault.
  });
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => []))
    if (entry.isDirectory()) await unlock(path.join(folder, entry.name));
}
