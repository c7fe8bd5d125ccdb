import { blocks, type Verdict } from "../../domain/gates/verdict";

export type CheckResult = { verdict: "pass" | "blocked" | "incomplete"; gates: Verdict[] };

/** What `wheelhouse check --json` prints. It passes when no gate fails and no blocking gate could not check. */
export function checkResult(gates: Verdict[]): CheckResult {
  if (gates.some(({ status }) => status === "fail")) return { verdict: "blocked", gates };
  return { verdict: gates.some(blocks) ? "incomplete" : "pass", gates };
}
