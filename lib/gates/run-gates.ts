import type { GateId, Verdict } from "../domain/gates/verdict";
import { redactAll } from "../domain/secrets/redact-all";
import type { Gate, Judgement } from "./gate";
import { gates } from "./gates";
import { addScanners } from "./scanners/add-scanners";
import type { GateSubject } from "./subject";

export type GateChoice = {
  /** The others get no verdict at all. */
  only?: GateId[];
  /** Answers that these gates have given already, or that stand in until their turn comes. */
  given?: Partial<Record<GateId, Judgement>>;
  /** Called with the verdicts so far, after each gate. */
  onProgress?: (verdicts: Verdict[]) => Promise<void>;
};

/** Every verdict comes from here or from `restate`, so none holds a key. */
export async function runGates(subject: GateSubject, { only, given, onProgress }: GateChoice = {}): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const gate of gates.filter(({ id }) => only?.includes(id) ?? true)) {
    subject.signal?.throwIfAborted();
    const judgement =
      given?.[gate.id] ?? (await addScanners(gate.id, await examineWith(gate, subject).catch(brokeDown), subject));
    verdicts.push(redactAll(verdictOf(gate, subject, judgement)));
    await onProgress?.(verdicts);
  }
  return verdicts;
}

/** The same verdicts, with a later answer from one gate. */
export function restate(verdicts: Verdict[], id: GateId, judgement: Judgement): Verdict[] {
  return verdicts.map((verdict) => (verdict.id === id ? { ...verdict, ...redactAll(judgement) } : verdict));
}

/** The gate's own answer, before any scanner adds to it. */
export async function examineWith(gate: Gate, subject: GateSubject): Promise<Judgement> {
  return (await gate.load()).examination.examine(subject);
}

function verdictOf(
  { id, title, why, fix, blocks }: Gate<GateId>,
  { work }: GateSubject,
  judgement: Judgement,
): Verdict {
  const blocking = blocks === "always" || (blocks === "critical-work" && work?.tier === "critical");
  const { status, headline, findings, leftOut = [], pagePairs } = judgement;
  const verdict = {
    id,
    title,
    why,
    fix,
    blocking,
    status,
    headline,
    findings,
    leftOut,
    ...(pagePairs && { pagePairs }),
  };
  if (blocking || status !== "fail") return verdict;
  return { ...verdict, status: "warn", findings: findings.map((each) => ({ ...each, standing: "minor" })) };
}

/** A fault of ours in one gate is no reason to lose the others' answers, and no pass. */
function brokeDown(error: unknown): Judgement {
  const headline = "This check broke down before it came to an answer.";
  const detail = error instanceof Error ? error.message : String(error);
  return {
    status: "could-not-check",
    headline,
    findings: [{ file: null, line: null, rule: "broke-down", headline, detail }],
  };
}
