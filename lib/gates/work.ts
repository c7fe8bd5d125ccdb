import type { AnsweringModel } from "../domain/builders/builder";
import type { Tier } from "../domain/goals/autonomy";
import type { CheckRun } from "../domain/goals/criterion";
import type { ChangedFile } from "../domain/goals/proposal";
import type { Diagnostic } from "../domain/projects/command-result";

/** What only a goal can tell the gates. */
export type Work = {
  tier: Tier;
  preflight: PreflightFacts;
  /** The builder's own account of the work. */
  summary: string;
  /** All that the owner has said: the goal, the criteria, hints and answers. */
  ownersWords: string;
  /** The commands and files of the owner's own checks, which use the app without being part of it. */
  ownersChecks: string;
  /** The lines of the criteria's plain steps. */
  criteriaSteps: string[];
  /** The owner is to judge a criterion from pictures. */
  isJudgedByEye: boolean;
  /** What the running app can reach outside its copy. Nothing may be sent there that no check asks for. */
  reaches: "nothing" | "hosts" | "live-data";
  models: AnsweringModel[];
  proof: ProofEvidence;
};

export type PreflightFacts = {
  confined: boolean;
  /** Nobody will be asked about the plan or its steps. */
  unattended: boolean;
  guardedPatterns: number;
  /** How many of the project's own commands could be run on the app as it was. */
  runnableCommands: number;
  maxIterations: number;
};

export type ProofEvidence = {
  /** What the builder changed. The files of checks are not among them. */
  changedFiles: ChangedFile[];
  /** True where changing nothing is fair: earlier tasks of this goal already did the work. */
  mayBeUnchanged: boolean;
  /** Only errors that the change introduced. `unread` names files that should have been parsed and were not. */
  syntax: { errors: Diagnostic[]; unread: string[] };
  /** The criteria that must be green now. */
  dueChecks: { text: string; before: CheckRun | null; now: CheckRun }[];
  /** What the app was proven to do before this goal. `isMeantToEnd`: the builder says that the goal contradicts it. */
  promises: { id: string; text: string; now: CheckRun; isMeantToEnd: boolean }[];
};
