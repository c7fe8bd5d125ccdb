import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fail, ok, type Result } from "../../domain/problem";
import { afterFailedInstall } from "../../sandbox/install/after-failed-install";
import { runInstall } from "../../sandbox/install/run-install";
import { runConfined } from "../../sandbox/run-confined";
import { inHome, inPackage } from "../../store/paths";
import { standInOf } from "./known";

type Order = { confined: boolean; signal?: AbortSignal; onInstall?: (kind: string) => unknown };

/** The part of a service that runs in the sandbox. */
export function programFolderOf(kind: string): string {
  return inPackage(`lib/checkout/services/known/${kind}/program`);
}

export const sharedProgramFolder = inPackage("lib/checkout/services/program");

/** Gives its folder, which appears whole or not at all. Of two processes that install at once, the first to finish wins. */
export async function installService(kind: string, { confined, signal, onInstall }: Order): Promise<Result<string>> {
  const { title, megabytes, packages, index, setUp } = standInOf({ kind }).install;
  const home = path.resolve(process.env.WHEELHOUSE_SERVICES_HOME || inHome("services"));
  await mkdir(home, { recursive: true, mode: 0o700 });
  const version = createHash("sha256")
    .update(JSON.stringify([packages, index]))
    .digest("hex")
    .slice(0, 10);
  const installed = path.join(await realpath(home), `${kind}-${version}`);
  if (existsSync(installed)) return ok(installed);

  await onInstall?.(kind);
  const staging = await mkdtemp(path.join(home, "installing-"));
  try {
    const folder = path.join(staging, "copy");
    await mkdir(folder);
    await writeFile(path.join(folder, "package.json"), JSON.stringify({ dependencies: packages }));
    await writeFile(path.join(folder, "index.mjs"), index);
    const [scratch, cache] = [path.join(staging, "scratch"), path.join(staging, "cache")];
    const sandbox = { folder, scratch, cache, gitFolders: [], confined, signal };
    let result = await runInstall(sandbox, ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund"]);
    let next = afterFailedInstall(result, megabytes);
    if (result.exitCode === 0 && setUp) {
      const command = [process.execPath, path.join(programFolderOf(kind), setUp)];
      const readable = [sharedProgramFolder, programFolderOf(kind)];
      result = await runConfined({ ...sandbox, avoidsRoot: true }, command, { readable });
      next = `Check that you have ${megabytes} MB free, then try again.`;
    }
    if (existsSync(installed)) return ok(installed);
    if (result.exitCode !== 0)
      return fail(`We could not install ${title}.`, next, { details: result.output.slice(-2000) });
    await rename(folder, installed).catch((error) => {
      if (!existsSync(installed)) throw error;
    });
    return ok(installed);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
