import { createHash } from "node:crypto";
import { faultIn } from "./fault-lines";

export type LogNote = {
  /** Equal for logs that name the same faults, whatever else they hold. */
  fingerprint: string;
  /** Not every problem is listed. */
  partial: boolean;
  unreachedHosts: string[];
  /** The log names no fault but those hosts. */
  isOnlyOffline: boolean;
};

const note = /\[log #([\da-f]{12})(, not every problem listed)?(?:, could not reach ([a-z\d. -]+))?\]$/;
const mostHosts = 5;

/** The last line of a failure's excerpt. It stands for the whole log, where an error outside the excerpt may be new. */
export function logNote(output: string, partial: boolean): string {
  const { lines, unreachedHosts } = faultIn(output);
  return written(lines, partial, unreachedHosts);
}

function written(lines: string[], partial: boolean, unreachedHosts: string[]): string {
  const offline = unreachedHosts.length > 0 ? `, could not reach ${unreachedHosts.slice(0, mostHosts).join(" ")}` : "";
  return `[log #${fingerprintOf(lines)}${partial ? ", not every problem listed" : ""}${offline}]`;
}

export function readLogNote(excerpt: string): LogNote | null {
  const [, fingerprint, partial, hosts] = note.exec(excerpt) ?? [];
  if (!fingerprint) return null;
  const isOnlyOffline = hosts !== undefined && fingerprint === fingerprintOf([]);
  return { fingerprint, partial: partial !== undefined, unreachedHosts: hosts?.split(" ") ?? [], isOnlyOffline };
}

export function withoutLogNote(excerpt: string): string {
  return excerpt.replace(note, "").trimEnd();
}

/** One note for several logs, which changes when any of theirs does. */
export function jointLogNote(notes: (LogNote | null)[], partial: boolean): string {
  const faults = notes.filter((each) => !each?.isOnlyOffline).map((each) => each?.fingerprint ?? "unread");
  return written(faults, partial, [...new Set(notes.flatMap((each) => each?.unreachedHosts ?? []))]);
}

function fingerprintOf(lines: string[]): string {
  return createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 12);
}
