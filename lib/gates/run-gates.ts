import type { GateId, Verdict } from "../model/verdict";
import type { Gate, GateSubject, Judgement } from "./gate";
import { gates } from "./gates";

export type GateChoice = {
  /** For `wheelhouse check`. The others get no verdict at all. */
  only?: GateId[];
  /** Gates that the task's tier leaves for the final check. */
  waiting?: GateId[];
  /** Called with the verdicts so far, after each gate. */
  onProgress?: (verdicts: Verdict[]) => Promise<void>;
};

const leftForTheEnd: Judgement = {
  status: "not-applicable",
  headline: "This check waits for the end of the work.",
  findings: [],
};

export async function runGates(
  subject: GateSubject,
  { only, waiting, onProgress }: GateChoice = {},
): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (const gate of gates.filter(({ id }) => only?.includes(id) ?? true)) {
    subject.signal?.throwIfAborted();
    const judgement = waiting?.includes(gate.id) ? leftForTheEnd : await gate.examine(subject).catch(brokeDown);
    verdicts.push(verdictOf(gate, subject, judgement));
    await onProgress?.(verdicts);
  }
  return verdicts;
}

function verdictOf({ id, title, why, fix, ...gate }: Gate, subject: GateSubject, judgement: Judgement): Verdict {
  const blocking = typeof gate.blocking === "boolean" ? gate.blocking : gate.blocking(subject);
  const verdict = { id, title, why, fix, blocking, leftOut: [], ...judgement };
  if (blocking || verdict.status !== "fail") return verdict;
  return { ...verdict, status: "warn", findings: verdict.findings.map((each) => ({ ...each, standing: "minor" })) };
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
