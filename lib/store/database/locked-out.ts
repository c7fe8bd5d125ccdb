import { statSync, writeFileSync } from "node:fs";
import { inHome } from "../paths";

const worthTellingMs = 3000;
const staleMs = 2000;

let longWaits = 0;

/** While the database is locked nothing can be said in it, so a writer that is kept waiting keeps touching a file. */
export function noteLockedOut(waitedMs: number): void {
  if (waitedMs < worthTellingMs) return;
  longWaits++;
  try {
    writeFileSync(inHome("locked-out"), "");
  } catch {
    // The wait goes on, told of or not.
  }
}

/** Whether any process is being kept waiting just now. */
export function isLockedOut(): boolean {
  const touched = statSync(inHome("locked-out"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - touched < staleMs;
}

/** Gives a way to ask whether this process has been kept waiting since. */
export function watchForLocks(): () => boolean {
  const before = longWaits;
  return () => longWaits > before;
}
