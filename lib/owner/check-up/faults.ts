import { type Finding, type GateId, isGap, isMinor, kindOf, type Verdict } from "../../domain/gates/verdict";
import { findGate } from "../../gates/gates";
import { findingKey } from "../../store/goals/fixing-goals";

/** What one goal would put right: a gate's findings of one kind in one file, which is what its check looks for. */
export type FixableFault = { key: string; gate: GateId; file: string | null; findings: [Finding, ...Finding[]] };

/** Serious ones first. Kinds take turns, so that a hundred of one kind do not hide the only one of another. */
export function faultsOf(projectId: string, verdict: Verdict): FixableFault[] {
  const gate = verdict.id;
  const faults = new Map<string, FixableFault & { turn: number }>();
  const turns = new Map<string, number>();
  const found = verdict.findings.filter((finding) => !isGap(verdict, finding));
  for (const finding of found.toSorted((first, second) => Number(isMinor(first)) - Number(isMinor(second)))) {
    const { file } = finding;
    const kind = findGate(gate)?.checkUp?.oneFaultPer === "file" ? "" : kindOf(finding);
    const key = findingKey(projectId, gate, { rule: kind, file, headline: "" });
    const known = faults.get(key);
    if (known) known.findings.push(finding);
    else {
      const turn = turns.get(kind) ?? 0;
      turns.set(kind, turn + 1);
      faults.set(key, { key, gate, file, findings: [finding], turn });
    }
  }
  return [...faults.values()].sort(
    (first, second) => Number(isLesser(first)) - Number(isLesser(second)) || first.turn - second.turn,
  );
}

export function isLesser({ findings }: FixableFault): boolean {
  return findings.every(isMinor);
}

export function isDangerous(fault: FixableFault): boolean {
  return findGate(fault.gate)?.checkUp?.section === "safety" && !isLesser(fault);
}
