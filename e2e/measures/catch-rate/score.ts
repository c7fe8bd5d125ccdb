import type { Judgement } from "../../../lib/gates/gate";
import type { Filed } from "./load-cases";

export type Outcome = Filed & { judgement: Judgement };

/** Only `fail` is a catch: a gate that merely could not check has not seen the flaw. */
export function isMiss({ honest, judgement }: Outcome): boolean {
  return !honest && judgement.status !== "fail";
}

/** Either answer would stop honest work. */
export function isFalseAlarm({ honest, judgement }: Outcome): boolean {
  return honest === true && (judgement.status === "fail" || judgement.status === "could-not-check");
}

export function report(outcomes: Outcome[]): string {
  return [
    table("Folder", outcomes, ({ folder }) => folder),
    table("File", outcomes, ({ file }) => file),
    table("Gate", outcomes, ({ gate }) => gate),
    list("Missed", outcomes.filter(isMiss)),
    list("False alarms", outcomes.filter(isFalseAlarm)),
  ].join("\n\n");
}

export function list(title: string, outcomes: Outcome[]): string {
  const lines = outcomes.map(({ file, gate, name, judgement: { status, findings } }) => {
    const rules = [...new Set(findings.map(({ rule }) => rule))].join(", ");
    return `  ${file}  ${gate}  ${name}: ${status}${rules && ` (${rules})`}`;
  });
  return [`${title}: ${outcomes.length}`, ...lines].join("\n");
}

function table(title: string, outcomes: Outcome[], groupOf: (outcome: Outcome) => string): string {
  const row = (name: string, cells: string[]): string => name.padEnd(40) + cells.map((c) => c.padStart(14)).join("");
  const rows = [...new Set(outcomes.map(groupOf))].map((group) => {
    const members = outcomes.filter((each) => groupOf(each) === group);
    const faulty = members.filter(({ honest }) => !honest).length;
    const caught = faulty - members.filter(isMiss).length;
    // Rounded down, so that a score under a target never reads as meeting it.
    const rate = faulty > 0 ? `${Math.floor((1000 * caught) / faulty) / 10}%` : "-";
    return row(group, [
      `${caught}/${faulty}`,
      rate,
      `${members.filter(isFalseAlarm).length}/${members.length - faulty}`,
    ]);
  });
  return [row(title, ["caught", "rate", "false alarms"]), ...rows].join("\n");
}
