import { existsSync } from "node:fs";
import path from "node:path";
import { detectStack } from "../../checkout/stacks/detect-stack";
import type { ProjectCommands } from "../../model/commands";
import type { Enclosure } from "../../sandbox/types";
import { makeStandIn, openRepository, resolveRevision } from "../../workspace/folder/repository";
import { type CopyableVersion, writeVersion } from "../../workspace/folder/write-version";
import { folderVersion } from "../../workspace/folder-version";
import { resolveInside } from "../../workspace/inside";
import { copyPrivateFiles } from "../../workspace/private-files";
import type { Versions } from "./read-versions";
import type { CheckRequest } from "./request";

/** All that one check has to work with. `root` is a private folder that goes when the check ends. */
export type Bench = { request: CheckRequest; versions: Versions; root: string; confined: boolean };

export type Copy = { enclosure: Enclosure; commands: ProjectCommands };

/** A throw-away copy of one version. Nothing is run. */
export async function makeCopy(bench: Bench, name: "old" | "new", version: CopyableVersion): Promise<Copy> {
  const { request, versions, root, confined } = bench;
  const { repository, old } = versions;
  const folder = path.join(root, name, "app");
  await writeVersion(version, folder);
  const commands = request.commands ?? (await detectStack(folder)).commands;
  await addSubmodules(bench, folder);
  await copyPrivateFiles(request.folder, folder, await inside(request.folder, request.sharedFiles ?? []));
  // Builds and install scripts often ask git where they are.
  const head = name === "old" ? old?.commit : repository && (await resolveRevision(repository, "HEAD"));
  if (repository) await makeStandIn(folder, repository, head);
  const enclosure = {
    folder,
    scratch: path.join(root, name, "scratch"),
    cache: path.join(root, "cache"),
    gitFolders: repository ? [repository.objects] : [],
    hidden: [repository?.top ?? request.folder],
    allowedHosts: request.allowedHosts,
    confined,
    signal: request.signal,
  };
  return { enclosure, commands };
}

/** They are not judged, but the project may not run without them. */
async function addSubmodules({ request, versions, root }: Bench, copy: string): Promise<void> {
  for (const name of await inside(request.folder, versions.now.submodules)) {
    const [top, target] = [path.join(request.folder, name), path.join(copy, name)];
    if (existsSync(target) || (await resolveInside(copy, name)) !== name || !existsSync(top)) continue;
    const repository = await openRepository(top, path.join(top, ".git"));
    const reading = { scratch: path.join(root, "listing"), signal: request.signal };
    await writeVersion(await folderVersion(top, repository, reading), target);
  }
}

async function inside(folder: string, files: string[]): Promise<string[]> {
  const resolved = await Promise.all(files.map((file) => resolveInside(folder, file)));
  return files.filter((_, index) => resolved[index]);
}
