import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

/** A folder that no command can write. Unlike the scratch folder's, its path is short enough for a Unix socket. */
export async function withPrivateFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-")));
  // The work stands, even if this is left for the system to clear away.
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }).catch(() => {}));
}
