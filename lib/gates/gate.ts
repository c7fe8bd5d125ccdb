import type { CommandResults, Diagnostic } from "../model/command-result";
import type { CheckRun } from "../model/criterion";
import type { ChangedFile } from "../model/proposal";
import type { GateId, Verdict } from "../model/verdict";

/** All that a gate is handed. Gates judge; they gather nothing and run nothing. */
export type Evidence = {
  /** The project's commands on the last good version, and on the change. */
  before: CommandResults;
  after: CommandResults;
  /** Gates whose command is left for the final check, because the task is Trivial. */
  deferred: GateId[];
  /** What the builder changed. The files of checks are not among them. */
  changedFiles: ChangedFile[];
  /** True where changing nothing is fair: earlier tasks of this goal already did the work. */
  mayBeUnchanged: boolean;
  /** Only errors that the change introduced. `unread` names files that should have been parsed and were not. */
  syntax: { errors: Diagnostic[]; unread: string[] };
  /** The criteria that must be green now. */
  dueChecks: { text: string; before: CheckRun | null; now: CheckRun }[];
};

export type Judgement = Pick<Verdict, "status" | "headline" | "findings">;

/** A gate owns its wording. A new one is a folder here and a line in `gates.ts`. */
export type Gate = {
  id: GateId;
  /** What it makes sure of, in a few plain words. */
  title: string;
  why: string;
  blocking: boolean;
  judge: (evidence: Evidence) => Judgement;
};
