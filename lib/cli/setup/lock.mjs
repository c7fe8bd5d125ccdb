import { mkdirSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const renewEveryMs = 5000;
const abandonedAfterMs = 120_000;

/**
 * Lets one process at a time do `work`. The lock is a folder that holds one file, named after its holder's process id.
 * A folder can be renamed onto an empty one but not onto a full one, so taking and freeing it are both atomic.
 * @param {string} lock
 * @param {() => Promise<void>} work
 */
export async function withLock(lock, work) {
  while (!take(lock)) {
    freeIfAbandoned(lock);
    await sleep(200);
  }
  const claim = path.join(lock, String(process.pid));
  const renewal = setInterval(() => utimesSync(claim, new Date(), new Date()), renewEveryMs);
  try {
    await work();
  } finally {
    clearInterval(renewal);
    rmSync(claim, { force: true });
  }
}

/** @param {string} lock */
function take(lock) {
  const offer = `${lock}.${process.pid}`;
  mkdirSync(offer, { recursive: true });
  writeFileSync(path.join(offer, String(process.pid)), "");
  try {
    renameSync(offer, lock);
    return true;
  } catch (error) {
    rmSync(offer, { recursive: true });
    if (hasCode(error, "ENOTEMPTY") || hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/** @param {string} lock */
function freeIfAbandoned(lock) {
  for (const holder of readdirSync(lock)) {
    const claim = path.join(lock, holder);
    // After a restart of the computer, the id may belong to some other program; the claim's age tells.
    const renewedAt = statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (!isAlive(Number(holder)) || Date.now() - renewedAt > abandonedAfterMs) rmSync(claim, { force: true });
  }
}

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "EPERM");
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
function hasCode(error, code) {
  return error instanceof Error && "code" in error && error.code === code;
}
