import { cp, rename, rm } from "node:fs/promises";
import path from "node:path";
import type { StarterId } from "../../../domain/projects/project";
import { inPackage } from "../../../store/paths";

/** The folder appears only once the copy is whole. */
export async function copyStarter(starter: StarterId, folder: string): Promise<void> {
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await cp(inPackage("lib/owner/projects/new/starters", starter), partial, { recursive: true });
  // npm leaves `.gitignore` out of a package, so starters ship it under another name.
  await rename(path.join(partial, "gitignore"), path.join(partial, ".gitignore"));
  await rename(partial, folder);
}
