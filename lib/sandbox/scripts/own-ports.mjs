import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";

/** @typedef {{ host: string, port: number }} Address */
/** @typedef {{ pid: number, offered: number }} Started */

/**
 * Where the programs that we started are listening, with the offered ports first. Never another program's port,
 * which matters where loopback is shared with the computer. `program` is the index of the one that opened it.
 * @param {Started[]} started
 */
export function ownPorts(started) {
  const found = process.platform === "linux" ? fromProc(started) : fromLsof(started);
  return found
    .map(({ program, ...address }) => {
      const offeredTo = started.findIndex(({ offered }) => offered === address.port);
      return { ...address, offered: offeredTo >= 0, program: program ?? Math.max(0, offeredTo) };
    })
    .sort((a, b) => Number(b.offered) - Number(a.offered) || a.port - b.port);
}

/** @param {Started[]} started @returns {(Address & { program?: number })[]} */
function fromProc(started) {
  const programOfSocket = new Map(
    [...ownProcesses(started)].flatMap(([pid, program]) =>
      or([], () => readdirSync(`/proc/${pid}/fd`)).map(
        (fd) => /** @type {const} */ ([or("", () => readlinkSync(`/proc/${pid}/fd/${fd}`)), program]),
      ),
    ),
  );
  const listening = "0A";
  return ["tcp", "tcp6"]
    .flatMap((table) => or("", () => readFileSync(`/proc/net/${table}`, "utf8")).split("\n"))
    .map((row) => row.trim().split(/\s+/))
    .filter((cells) => cells[3] === listening && programOfSocket.has(`socket:[${cells[9]}]`))
    .map(([, local = "", ...cells]) => ({
      host: hostOf(local.slice(0, -5)),
      port: Number.parseInt(local.slice(-4), 16),
      program: programOfSocket.get(`socket:[${cells[7]}]`),
    }));
}

/** The kernel prints each four bytes backwards. @param {string} hex */
function hostOf(hex) {
  if (/^0+$/.test(hex)) return hex.length === 8 ? "127.0.0.1" : "::1";
  const bytes = Buffer.from(hex, "hex").swap32();
  return hex.length === 8 ? bytes.join(".") : bytes.toString("hex").replace(/(.{4})(?!$)/g, "$1:");
}

/**
 * Our programs' descendants, and those of our group whose parent has ended, each with its program where that is known.
 * Our own parent may be the bridge, whose ports are the services'.
 * @param {Started[]} started
 */
function ownProcesses(started) {
  const all = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => {
      const stat = or("", () => readFileSync(`/proc/${pid}/stat`, "utf8"));
      const [, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return { pid, parent, group };
    });
  const self = all.find(({ pid }) => pid === String(process.pid));
  /** @type {Map<string, number | undefined>} */
  const own = new Map(started.map(({ pid }, program) => [String(pid), program]));
  const addDescendants = () => {
    for (const [each, program] of own)
      for (const { pid, parent } of all) if (parent === each && !own.has(pid)) own.set(pid, program);
  };
  addDescendants();
  for (const { pid, group } of all) if (group === self?.group && !own.has(pid)) own.set(pid, undefined);
  addDescendants();
  own.delete(self?.parent ?? "");
  return own;
}

/**
 * macOS. Where its sandbox lets us list nothing, the offered ports are all there is to try.
 * @param {Started[]} started @returns {(Address & { program?: number })[]}
 */
function fromLsof(started) {
  /** @param {string} program @param {string[]} args */
  const ask = (program, ...args) => spawnSync(program, args, { encoding: "utf8" }).stdout ?? "";
  const group = /^g(\d+)/m.exec(ask("/usr/sbin/lsof", "-a", "-p", String(process.pid), "-d", "cwd", "-Fg"))?.[1];
  if (!group) return started.flatMap(({ offered }) => ["127.0.0.1", "::1"].map((host) => ({ host, port: offered })));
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
