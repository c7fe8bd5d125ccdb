import type { Tier } from "../model/autonomy";
import type { Diagnostic } from "../model/command-result";
import type { CheckRun } from "../model/criterion";
import type { ChangedFile } from "../model/proposal";

/** What only a goal can tell the gates. The loop gathers each part when its gate asks for it. */
export type Work = { tier: Tier; proof: () => Promise<ProofEvidence> };

export type ProofEvidence = {
  /** What the builder changed. The files of checks are not among them. */
  changedFiles: ChangedFile[];
  /** True where changing nothing is fair: earlier tasks of this goal already did the work. */
  mayBeUnchanged: boolean;
  /** Only errors that the change introduced. `unread` names files that should have been parsed and were not. */
  syntax: { errors: Diagnostic[]; unread: string[] };
  /** The criteria that must be green now. */
  dueChecks: { text: string; before: CheckRun | null; now: CheckRun }[];
};
