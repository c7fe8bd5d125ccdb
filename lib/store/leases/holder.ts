import { randomUUID } from "node:crypto";

export type Hold = { holder: string; pid: number; renewedAt: Date };

/** Process ids are reused, so a hold also lapses when nobody has renewed it for this long. */
const lapseMs = 60_000;

/** This process, as the holder of a goal or a release. */
export const holder = randomUUID();

export function ourHold(): Hold {
  return { holder, pid: process.pid, renewedAt: new Date() };
}

/** A dead holder's hold is free at once. */
export function isAnothers(hold: Hold | null): boolean {
  if (!hold || hold.holder === holder) return false;
  return Date.now() - hold.renewedAt.getTime() < lapseMs && isAlive(hold.pid);
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
