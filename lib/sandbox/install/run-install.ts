import { writeFile } from "node:fs/promises";
import path from "node:path";
import { runBehindProxy } from "../network/run-behind-proxy";
import { findInstallFiles } from "../registry/find-install-files";
import { installEnvironment } from "../registry/install-environment";
import { npmPermissions } from "../registry/npm-permissions";
import { prismaDownloads } from "../registry/prisma-downloads";
import { localPaths, readRegistrySettings } from "../registry/read-settings";
import { redirectLockfiles } from "../registry/redirect-lockfiles";
import { couldNotStart, withRealPaths } from "../run-in-sandbox";
import type { ProcessResult, RunOptions, Sandbox } from "../types";
import { withPrivateFolder } from "../with-private-folder";

const defaultTimeoutMs = 20 * 60_000;

/** The install profile: as confined, plus the cache and the user's own package registries. */
export function runInstall(
  given: Sandbox,
  command: string | string[],
  { timeoutMs = defaultTimeoutMs, env = {}, readable = [] }: RunOptions = {},
): Promise<ProcessResult> {
  return withPrivateFolder(async (folder) => {
    const sandbox = await withRealPaths(given);
    const settings = await readRegistrySettings();
    const files = await findInstallFiles(sandbox.folder);
    const npmrc = path.join(folder, "npmrc");
    await writeFile(
      npmrc,
      Object.entries({ ...settings.npm, ...(await npmPermissions(files)) }).map(
        ([name, value]) => `${name}=${value}\n`,
      ),
    );
    const prisma = await prismaDownloads(files);
    const options = {
      timeoutMs,
      env: { ...installEnvironment(settings, sandbox.cache), ...prisma.env, npm_config_userconfig: npmrc, ...env },
      readable: [folder, ...localPaths(settings), ...readable],
      writesCache: true,
    };
    const network = { registries: [...settings.addresses, ...prisma.addresses], upstream: settings.upstream };
    const restoreLockfiles = await redirectLockfiles(files, settings.npm);
    return runBehindProxy(sandbox, command, options, network).finally(restoreLockfiles);
  }).catch(couldNotStart);
}
