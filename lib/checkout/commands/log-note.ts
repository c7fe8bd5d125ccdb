import { createHash } from "node:crypto";
import { steadyText } from "./steady-text";

/** `fingerprint` is equal for logs that differ only in timings and such. `partial`: not every problem is listed. */
export type LogNote = { fingerprint: string; partial: boolean };

const note = /\[log #([\da-f]{12})(, not every problem listed)?\]$/;

/** The last line of a failure's excerpt. It stands for the whole log, where a line outside the excerpt may be new. */
export function logNote(output: string, partial: boolean): string {
  // Sorted, because tools that work in parallel print in any order.
  const lines = output.split("\n").map(steadyText).filter(Boolean).sort();
  const fingerprint = createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 12);
  return `[log #${fingerprint}${partial ? ", not every problem listed" : ""}]`;
}

export function readLogNote(excerpt: string): LogNote | null {
  const [, fingerprint, partial] = note.exec(excerpt) ?? [];
  return fingerprint ? { fingerprint, partial: partial !== undefined } : null;
}

export function withoutLogNote(excerpt: string): string {
  return excerpt.replace(note, "").trimEnd();
}

/** One note for several logs, which changes when any of theirs does. */
export function jointLogNote(notes: (LogNote | null)[], partial: boolean): string {
  const fingerprint = createHash("sha256")
    .update(notes.map((each) => each?.fingerprint).join())
    .digest("hex")
    .slice(0, 12);
  return `[log #${fingerprint}${partial ? ", not every problem listed" : ""}]`;
}
