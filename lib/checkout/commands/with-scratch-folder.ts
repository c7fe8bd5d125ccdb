import { mkdir, mkdtemp, realpath, rm } from "node:fs/promises";
import path from "node:path";
import type { Sandbox } from "../../sandbox/types";

/** A new, empty folder that both we and a confined command can write, for the length of one run. */
export async function withScratchFolder<Value>(
  { scratch }: Pick<Sandbox, "scratch">,
  use: (folder: string) => Promise<Value>,
): Promise<Value> {
  await mkdir(scratch, { recursive: true });
  const folder = await mkdtemp(path.join(await realpath(scratch), "run-"));
  try {
    return await use(folder);
  } finally {
    // What a command made unremovable goes with the scratch folder.
    await rm(folder, { recursive: true, force: true }).catch(() => {});
  }
}
