import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** @typedef {{ host: string, port: number }} Address */

/**
 * Where the processes that we started are listening, with the offered port first. Never another program's port,
 * which matters where loopback is shared with the computer.
 * @param {number} offered
 * @returns {Address[]}
 */
export function ownPorts(offered) {
  const found = process.platform === "linux" ? fromProc() : fromLsof(offered);
  return found.sort((a, b) => Number(b.port === offered) - Number(a.port === offered) || a.port - b.port);
}

function fromProc() {
  const sockets = new Set(
    ownProcesses().flatMap((pid) =>
      or([], () => readdirSync(`/proc/${pid}/fd`)).map((fd) => or("", () => readlinkSync(`/proc/${pid}/fd/${fd}`))),
    ),
  );
  const listening = "0A";
  return ["tcp", "tcp6"]
    .flatMap((table) => or("", () => readFileSync(`/proc/net/${table}`, "utf8")).split("\n"))
    .map((row) => row.trim().split(/\s+/))
    .filter((cells) => cells[3] === listening && sockets.has(`socket:[${cells[9]}]`))
    .map(([, local = ""]) => ({ host: hostOf(local.slice(0, -5)), port: Number.parseInt(local.slice(-4), 16) }));
}

/** The kernel prints each four bytes backwards. @param {string} hex */
function hostOf(hex) {
  if (/^0+$/.test(hex)) return hex.length === 8 ? "127.0.0.1" : "::1";
  const bytes = Buffer.from(hex, "hex").swap32();
  return hex.length === 8 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
}

/** Our descendants, and those of our group whose parent has ended. Our own parent may be the bridge to the proxy. */
function ownProcesses() {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      const stat = or("", () => readFileSync(`/proc/${pid}/stat`, "utf8"));
      const [, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return { pid, parent, group };
    });
  const self = all.find(({ pid }) => pid === String(process.pid));
  const own = new Set(
    all.filter(({ pid, group }) => group === self?.group && pid !== self?.parent).map(({ pid }) => pid),
  );
  for (const each of own) for (const { pid, parent } of all) if (parent === each) own.add(pid);
  return [...own];
}

/** macOS. Where its sandbox lets us list nothing, the offered port is all there is to try. @param {number} offered */
function fromLsof(offered) {
  /** @param {string} program @param {string[]} args */
  const ask = (program, ...args) => spawnSync(program, args, { encoding: "utf8" }).stdout ?? "";
  const group = /^g(\d+)/m.exec(ask("/usr/sbin/lsof", "-a", "-p", String(process.pid), "-d", "cwd", "-Fg"))?.[1];
  if (!group) return ["127.0.0.1", "::1"].map((host) => ({ host, port: offered }));
  const listed = ask(
    "/usr/sbin/lsof",
    "-nP",
    "-a",
    "-g",
    group,
    "-p",
    `^${process.ppid}`,
    "-iTCP",
    "-sTCP:LISTEN",
    "-Fn",
  );
  return [...listed.matchAll(/^n\[?(.+?)\]?:(\d+)$/gm)].map(([, host = "", port]) => ({
    host: host === "*" ? "localhost" : host,
    port: Number(port),
  }));
}

/** A process can end while we look at it. @template Value @param {Value} fallback @param {() => Value} read */
function or(fallback, read) {
  try {
    return read();
  } catch {
    return fallback;
  }
}
