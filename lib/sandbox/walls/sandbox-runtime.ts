import { inPackage } from "../../store/paths";
import { withPreload, withPythonPreload } from "../environment/with-preload";
import { isWithin } from "../is-within";
import type { ProcessLaunch } from "../process/supervise";
import type { PathRule } from "../types";
import { bridgeTo } from "./bridge-to";

// Here the whole disk is readable until denied, so every place that holds people's files is named.
const privatePlaces = ["/Users", "/Volumes", "/home", "/root", "/private/tmp", "/private/var/folders"];

// The library lets every command write here unless told otherwise.
const librarysOwnTemp = ["/tmp/claude", "/private/tmp/claude"];

/** macOS. The library keeps one configuration for a whole process, so each command gets a process of its own. */
export function sandboxRuntimeCommand(
  { argv, cwd, env, services = [] }: ProcessLaunch,
  rules: PathRule[],
  proxySocket?: string,
  channelSocket?: string,
): ProcessLaunch {
  const paths = (access: PathRule["access"]): string[] =>
    rules.filter((rule) => rule.access === access).map((rule) => rule.path);
  const settings = {
    filesystem: {
      denyRead: [...privatePlaces, ...paths("none")],
      allowRead: [...paths("read"), ...paths("write")],
      allowWrite: paths("write"),
      denyWrite: [
        ...librarysOwnTemp,
        ...paths("read").filter((each) => paths("write").some((root) => isWithin(root, each))),
      ],
    },
    network: {
      allowedDomains: [],
      deniedDomains: [],
      // No server can start without it. It cannot be narrowed to loopback, so our own scripts see to that.
      allowLocalBinding: true,
      // Development servers and test runners watch folders through it.
      allowMachLookup: ["com.apple.FSEvents"],
      allowUnixSockets: [...paths("write"), ...[proxySocket, channelSocket].filter(Boolean)],
    },
  };
  const onLoopback = { ...withPythonPreload(withPreload(env, "loopback-only")), WHEELHOUSE_MACOS: "1" };
  // The command's variables take effect only inside: its PATH and NODE_OPTIONS must not steer the launcher.
  const variables = Object.entries(onLoopback).map(([name, value]) => `${name}=${value}`);
  const inside = ["/usr/bin/env", "-i", ...variables, ...bridgeTo(proxySocket), ...argv];
  // Loopback is shared here, so the services need no bridge: their ports are only left open.
  const plan = { settings, cwd, openPorts: services.map(({ port }) => port), isServer: channelSocket !== undefined };
  return {
    argv: [process.execPath, inPackage("lib/sandbox/scripts/sandbox-runtime.mjs"), JSON.stringify(plan), ...inside],
    // Below its own folder the library forbids writing `.idea`, `.vscode` and the like, which some packages ship.
    cwd: inPackage("lib/sandbox/scripts"),
    env: { PATH: "/usr/bin:/bin:/usr/sbin:/sbin" },
  };
}
