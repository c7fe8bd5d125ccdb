import { realpathSync, statSync } from "node:fs";
import { inPackage } from "../../store/paths";
import { isWithin } from "../is-within";
import type { ProcessLaunch } from "../process/supervise";
import { findPrograms } from "../programs/find-programs";
import type { PathRule } from "../types";
import { bridgeTo } from "./bridge-to";

const isolation = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"];
const asNobody = ["--unshare-user", "--uid", "65534", "--gid", "65534"];
// The kernel's settings can be written by the root user with no capability at all.
const basics = ["--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys", "--dev", "/dev", "--tmpfs", "/tmp"];

/** Linux: the command starts on an empty disk, and is given only what the rules allow. */
export function bubblewrapCommand(launch: ProcessLaunch, rules: PathRule[], proxySocket?: string): ProcessLaunch {
  return wrap({ ...launch, argv: [...bridgeTo(proxySocket, launch.services), ...launch.argv] }, rules, isolation);
}

/** The same disk, with this computer's network. */
export function bubblewrapOnline(launch: ProcessLaunch, rules: PathRule[]): ProcessLaunch {
  return wrap(launch, rules, [...isolation, "--share-net"]);
}

function wrap({ argv, cwd, env, avoidsRoot }: ProcessLaunch, rules: PathRule[], namespaces: string[]): ProcessLaunch {
  const mounted = withoutNeedless(rules);
  const covers = mounted.filter((rule) => rule.access === "none" && isFolder(rule.path)).map((rule) => rule.path);
  return {
    argv: [
      findBubblewrap() ?? "/usr/bin/bwrap",
      ...namespaces,
      ...(avoidsRoot && process.getuid?.() === 0 ? asNobody : []),
      ...basics,
      ...mounted.flatMap(mount),
      ...[...covers, "/"].flatMap((folder) => ["--remount-ro", folder]),
      ...["--chdir", cwd, "--", ...argv],
    ],
    cwd,
    // A private /tmp, whose short path leaves room for the names of Unix sockets.
    env: { ...env, TMPDIR: "/tmp" },
  };
}

/** Looked up here, because the command's own `PATH` begins with folders that a builder can write. */
export function findBubblewrap(): string | undefined {
  return findPrograms("bwrap").find((program) => !program.includes("node_modules"));
}

/** Leaves out a rule that says what already holds there, such as hiding a folder that nothing shows. */
function withoutNeedless(rules: PathRule[]): PathRule[] {
  return rules.filter((rule, index) => {
    const above = rules.slice(0, index).findLast((wider) => isWithin(wider.path, rule.path));
    return rule.access === "write" || rule.access !== (above?.access ?? "none");
  });
}

function mount({ path: target, access }: PathRule): string[] {
  // Mounting /lib, where it is a link to /usr/lib, would give a second way into whatever is hidden there.
  const real = realpathSync(target);
  if (real === `/usr${target}`) return ["--symlink", real, target];
  if (access !== "none") return [access === "write" ? "--bind" : "--ro-bind", target, target];
  // An empty file, since git gives up on settings that it is not allowed to read.
  return isFolder(target) ? ["--tmpfs", target] : ["--ro-bind", inPackage("lib/sandbox/scripts/empty"), target];
}

function isFolder(target: string): boolean {
  return statSync(target).isDirectory();
}
