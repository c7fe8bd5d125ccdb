import { type AuditFault, type AuditVerification, countAudit, verifyAudit } from "../../store/audit/verify-audit";
import { capitalised, count } from "../../wording/count";

export type AuditCheck = AuditVerification & { tone: "good" | "bad"; sentence: string };

/** Whether the activity record is as it was written, in the owner's words. */
export async function verifyAuditLog(): Promise<AuditCheck> {
  const found = await verifyAudit();
  return { ...found, tone: found.whole ? "good" : "bad", sentence: describe(found) };
}

/** For the top of Activity, which must not pass off what is left as all that happened. Null when nothing is gone. */
export async function describeLostEntries(): Promise<string | null> {
  const { written, present, unrecordedWork } = await countAudit();
  if (written <= present && !unrecordedWork) return null;
  if (present === 0) return `The log was wiped. All its entries are gone. ${advice}`;
  const gone =
    written > present ? capitalised(count(written - present, "entry is", "entries are")) : "Some entries are";
  return `The log is not whole. ${gone} gone. ${advice}`;
}

const advice = "Wheelhouse never does this. Find out who or what else can reach its data on this computer.";

function describe({ fault, missingTriggers, soundRows }: AuditVerification): string {
  const lock = missingTriggers.length > 0 ? " The lock that stops edits to it has been taken off." : "";
  if (fault) return `The record is not whole. ${faultSentence(fault)}${lock} ${advice}`;
  if (lock) return `The record is not safe.${lock} We found no changed entry, but we cannot be sure. ${advice}`;
  if (soundRows === 0) return "The record is empty, so there is nothing to check yet.";
  return `The record is whole. We checked ${count(soundRows, "entry", "entries")} and found no sign of a change.`;
}

function faultSentence({ kind, row }: AuditFault): string {
  const sentences: Record<AuditFault["kind"], string> = {
    changed: `Entry ${row} is not as we wrote it. Do not rely on it, or on those after it.`,
    inserted: `Entry ${row} was put in later. Do not rely on it, or on those after it.`,
    removed: `Entry ${row} was taken out. More may be gone after it.`,
    "cut-off": row === 1 ? "All its entries are gone." : `Its end was cut off, from entry ${row} on.`,
  };
  return sentences[kind];
}
