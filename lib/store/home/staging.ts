import { mkdtemp, readdir, rm } from "node:fs/promises";
import { isAlive } from "../leases/holder";
import { homeFolder, inHome } from "../paths";
import { isSwapUnfinished } from "./swap-home";

const stagingName = /^\.(?:backup|restore)-(?:(\d+)-)?\w{6}$/;

/** A scratch folder on the home's own disk. Its name says whose it is, so that one left by a killed process can go. */
export async function makeStaging(purpose: "backup" | "restore"): Promise<string> {
  return mkdtemp(inHome(`.${purpose}-${process.pid}-`));
}

/** One that will not go now is cleared away later. */
export async function removeStaging(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => undefined);
}

export async function clearDeadStaging(): Promise<void> {
  for (const name of await readdir(homeFolder())) {
    const match = stagingName.exec(name);
    // A swap that its process left half done needs what that process had unpacked.
    if (match && !(match[1] && isAlive(Number(match[1]))) && !isSwapUnfinished()) await removeStaging(inHome(name));
  }
}
