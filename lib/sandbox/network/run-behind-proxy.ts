import path from "node:path";
import { bridgeTo } from "../bridge-to";
import { argvOf, couldNotStart, type EnclosedOptions, runEnclosed } from "../run-enclosed";
import type { Enclosure, ProcessResult } from "../types";
import { withPrivateFolder } from "../with-private-folder";
import { hostEnvironment } from "./host-environment";
import { startProxy } from "./start-proxy";
import type { Upstream } from "./upstream";

/** Runs a command whose one way out is a proxy of its own, to these registries and the enclosure's allowed hosts. */
export function runBehindProxy(
  enclosure: Enclosure,
  command: string | string[],
  { env = {}, readable = [], ...options }: EnclosedOptions,
  { registries, upstream, onRefused }: { registries: string[]; upstream: Upstream; onRefused?: (host: string) => void },
): Promise<ProcessResult> {
  return withPrivateFolder(async (door) => {
    const hosts = enclosure.allowedHosts ?? [];
    const onlyInstalls = hosts.length === 0 && registries.length > 0;
    const needs = onlyInstalls ? { env, readable: [] } : await hostEnvironment(door, registries, env);
    const proxySocket = path.join(door, "proxy");
    // A sandbox brings its own bridge. With none, the proxy is still how the user's own proxy is reached.
    const bridge = enclosure.confined ? [] : bridgeTo(proxySocket);

    const proxy = await startProxy({ path: proxySocket }, { registries, hosts }, upstream, { onRefused });
    const result = await runEnclosed(enclosure, [...bridge, ...argvOf(command)], {
      ...options,
      env: needs.env,
      readable: [door, ...needs.readable, ...readable],
      proxySocket,
    }).finally(proxy.close);
    return { ...result, refusedHosts: [...proxy.refusedHosts], unreachableHosts: [...proxy.unreachableHosts] };
  }).catch(couldNotStart);
}
