import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { type AgentName, agents } from "../../domain/builders/agent";
import { fail, ok, type Result } from "../../domain/problem";
import { afterFailedInstall } from "../../sandbox/install/after-failed-install";
import { runInstall } from "../../sandbox/install/run-install";
import { probeSandbox } from "../../sandbox/walls/probe-sandbox";
import { accountFolder, isInstalled, programFolder } from "./places";

/** From the owner's own package registry, with no install script run. Copies of other versions then go. */
export async function installAgent(name: AgentName, signal?: AbortSignal): Promise<Result> {
  if (isInstalled(name)) return ok();
  const { title, package: wanted, version, megabytes } = agents[name];
  const parent = path.dirname(programFolder(name));
  await mkdir(parent, { recursive: true });
  const staging = await mkdtemp(path.join(parent, "installing-"));
  const folder = path.join(staging, "copy");
  const scratch = path.join(staging, "scratch");
  const cache = path.join(staging, "cache");
  await mkdir(folder);
  await writeFile(path.join(folder, "package.json"), JSON.stringify({ dependencies: { [wanted]: version } }));

  const { present: confined } = await probeSandbox();
  const sandbox = { folder, scratch, cache, gitFolders: [], confined, signal };
  const run = await runInstall(sandbox, ["npm", "install", "--ignore-scripts"]);
  if (run.exitCode !== 0 || isInstalled(name)) {
    await rm(staging, { recursive: true, force: true });
    const next = afterFailedInstall(run, megabytes * 2);
    return isInstalled(name)
      ? ok()
      : fail(`We could not install ${title}.`, next, { details: run.output.slice(-2000) });
  }
  await rename(folder, programFolder(name));
  const leftovers = (await readdir(parent))
    .map((entry) => path.join(parent, entry))
    .filter((entry) => entry !== programFolder(name) && entry !== accountFolder(name));
  await Promise.all(leftovers.map((entry) => rm(entry, { recursive: true, force: true })));
  return ok();
}
