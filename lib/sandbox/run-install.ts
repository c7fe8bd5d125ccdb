import { mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { inPackage } from "../store/paths";
import { installEnvironment } from "./registry/install-environment";
import { localPaths, readRegistrySettings } from "./registry/read-settings";
import { redirectYarnLock } from "./registry/redirect-yarn-lock";
import { startProxy } from "./registry/start-proxy";
import { runEnclosed, withRealPaths } from "./run-enclosed";
import type { Enclosure, ProcessResult, RunOptions } from "./types";

const defaultTimeoutMs = 20 * 60_000;

/** The install profile: as confined, plus the cache and the user's own package registries. */
export async function runInstall(
  given: Enclosure,
  command: string | string[],
  { timeoutMs = defaultTimeoutMs, env = {}, readable = [] }: RunOptions = {},
): Promise<ProcessResult> {
  const undo: (() => unknown)[] = [];
  try {
    const enclosure = await withRealPaths(given);
    const settings = await readRegistrySettings();
    // Not in the scratch folder, whose path may be too long for a Unix socket.
    const door = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-")));
    undo.push(() => rm(door, { recursive: true, force: true }));
    const [proxySocket, npmrc] = [path.join(door, "proxy"), path.join(door, "npmrc")];
    await writeFile(
      npmrc,
      Object.entries(settings.npm).map(([name, address]) => `${name}=${address}\n`),
    );
    const proxy = await startProxy(proxySocket, settings);
    undo.push(proxy.close, await redirectYarnLock(enclosure.folder, settings.npm));

    const argv = typeof command === "string" ? ["sh", "-c", command] : command;
    // A sandbox brings its own bridge. With none, the proxy is still how the user's own proxy is reached.
    const bridge = enclosure.confined
      ? []
      : [process.execPath, inPackage("lib/sandbox/scripts/bridge.mjs"), proxySocket];
    const result = await runEnclosed(enclosure, [...bridge, ...argv], {
      timeoutMs,
      env: { ...installEnvironment(settings, enclosure.cache), npm_config_userconfig: npmrc, ...env },
      readable: [door, ...localPaths(settings), ...readable],
      proxySocket,
    });
    return { ...result, refusedHosts: [...proxy.refusedHosts], unreachableHosts: [...proxy.unreachableHosts] };
  } catch (error) {
    return {
      ending: "could-not-start",
      exitCode: null,
      output: error instanceof Error ? error.message : String(error),
    };
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
