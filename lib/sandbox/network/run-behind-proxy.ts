import path from "node:path";
import { argvOf, couldNotStart, runInSandbox, type SandboxOptions } from "../run-in-sandbox";
import type { ProcessResult, Sandbox } from "../types";
import { bridgeTo } from "../walls/bridge-to";
import { withPrivateFolder } from "../with-private-folder";
import { hostEnvironment } from "./host-environment";
import { startProxy } from "./start-proxy";
import type { Upstream } from "./upstream";

/** Runs a command whose one way out is a proxy of its own, to these registries and the sandbox's allowed hosts. */
export function runBehindProxy(
  sandbox: Sandbox,
  command: string | string[],
  { env = {}, readable = [], ...options }: SandboxOptions,
  { registries, upstream, onRefused }: { registries: string[]; upstream: Upstream; onRefused?: (host: string) => void },
): Promise<ProcessResult> {
  return withPrivateFolder(async (channel) => {
    const hosts = sandbox.allowedHosts ?? [];
    const onlyInstalls = hosts.length === 0 && registries.length > 0;
    const needs = onlyInstalls ? { env, readable: [] } : await hostEnvironment(channel, { registries, hosts }, env);
    const proxySocket = path.join(channel, "proxy");
    // A sandbox brings its own bridge. With none, the proxy is still how the user's own proxy is reached.
    const bridge = sandbox.confined ? [] : bridgeTo(proxySocket);

    const proxy = await startProxy({ path: proxySocket }, { registries, hosts }, upstream, { onRefused });
    const result = await runInSandbox(sandbox, [...bridge, ...argvOf(command)], {
      ...options,
      env: needs.env,
      readable: [channel, ...needs.readable, ...readable],
      proxySocket,
    }).finally(proxy.close);
    return { ...result, refusedHosts: [...proxy.refusedHosts], unreachableHosts: [...proxy.unreachableHosts] };
  }).catch(couldNotStart);
}
