import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { installPackages } from "../../lib/checkout/commands/install-packages";
import { detectStack } from "../../lib/checkout/stacks/detect-stack";
import { isPackageList } from "../../lib/model/file-kinds";
import { ok, type Result } from "../../lib/model/problem";
import type { Enclosure } from "../../lib/sandbox/types";
import { type CopyableVersion, writeVersion } from "../../lib/workspace/folder/write-version";
import { resolveInside } from "../../lib/workspace/inside";

type Cleared = () => Promise<Result>;

/** One copy that follows the history. It installs when first asked, and again only when the manifests have changed. */
export function rollingCopy(
  enclosure: Enclosure,
): (version: CopyableVersion, cleared: Cleared) => Promise<Result<Enclosure>> {
  let last: { manifests: string; installed: Result } | undefined;
  return async (version, cleared) => {
    const lists = [...version.files].filter(([file]) => isPackageList(file));
    const manifests = lists.map(([file, { id }]) => `${file} ${id}`).join("\n");
    await replaceFiles(enclosure.folder, version, new Set(lists.map(([file]) => path.dirname(file))));
    if (last?.manifests !== manifests) last = { manifests, installed: await install(enclosure, cleared) };
    return last.installed.ok ? ok(enclosure) : last.installed;
  };
}

async function install(enclosure: Enclosure, cleared: Cleared): Promise<Result> {
  const command = (await detectStack(enclosure.folder)).commands.install;
  if (!command) return ok();
  const clearance = await cleared();
  return clearance.ok ? installPackages(enclosure, command) : clearance;
}

/** Written afresh, so that nothing of an earlier commit stays but its packages. */
async function replaceFiles(folder: string, version: CopyableVersion, packageFolders: Set<string>): Promise<void> {
  const previous = `${folder}.previous`;
  if (existsSync(folder)) await rename(folder, previous);
  await writeVersion(version, folder);
  if (!existsSync(previous)) return;
  for (const parent of packageFolders) {
    const packages = path.join(parent, "node_modules");
    const isPlain = (await resolveInside(previous, packages)) === packages;
    if (isPlain && existsSync(path.join(previous, packages)) && !existsSync(path.join(folder, packages)))
      await rename(path.join(previous, packages), path.join(folder, packages));
  }
  await rm(previous, { recursive: true, force: true });
}
