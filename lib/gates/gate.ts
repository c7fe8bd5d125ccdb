import type { Verdict } from "../domain/gates/verdict";
import type { CheckCommandName } from "../domain/projects/commands";
import type { CheckUpPlace } from "./check-up-layout";

export type Judgement = Pick<Verdict, "status" | "headline" | "findings"> &
  Partial<Pick<Verdict, "leftOut" | "pagePairs">>;

/** All that the rest of Wheelhouse knows of a gate. The dashboard reads it too, so it imports no analysis. */
export type Gate<Id extends string = string> = {
  id: Id;
  /** What it makes sure of, in a few plain words. */
  title: string;
  why: string;
  /** What would put a failure right, as a plain order. */
  fix: string;
  /** A gate that does not block can only warn. */
  blocks: "always" | "critical-work" | "never";
  evidence: EvidenceSource;
  schedule: GateSchedule;
  /** Where a check-up shows it. Null for a gate that needs a goal. */
  checkUp: CheckUpPlace | null;
  /** When it does not apply. A gap is named under "not checked", and a small one does not make a check-up partial. */
  notApplicableMeans: "nothing-to-check" | "small-gap" | "gap";
  /** Its lesser findings go on the to-do list. False for a gate that judges how the work was done, and not the app. */
  leavesTodos: boolean;
  /** Whose words its findings hold, if they must not pass for ours or the owner's. */
  quotes: "reviewer" | "agent-files" | null;
  /**
   * Always `() => import("./examination")`, marked `webpackIgnore` to keep the analysis out of the dashboard.
   * The subject is a `GateSubject`, whose type cannot be named here without importing the parsers' types.
   */
  load: () => Promise<{ examination: { examine(subject: object): Promise<Judgement> } }>;
};

/** What it judges by, which decides what is installed, run or started for it. */
type EvidenceSource =
  | "files"
  /** The files alone will do when the project's tests cannot be run. */
  | "files-and-test-run"
  | "running-app"
  /** What the goal has on record, such as the builder's account. */
  | "goal"
  | "criteria-runs"
  /** One of the project's own commands, whose result is the verdict. */
  | { command: CheckCommandName };

/** When it runs in a goal. Whatever waits is run by the final check. */
type GateSchedule =
  | { when: "every-try" }
  /** A trivial task runs its own verifier alone. These are the verifiers that call for this gate's command. */
  | { when: "unless-express"; verifiers: string[] }
  /** On each try from the standard tier up, and at each checkpoint. */
  | { when: "from-standard-tier" }
  | { when: "final-check" }
  /** It judges each step as it is made, and the final check sums up its answers in these words. */
  | { when: "each-step"; passed: (steps: string) => string; nothingToCheck: string };

/** The project's command whose result is this gate's verdict. */
export function commandOf(gate: Gate | undefined): CheckCommandName | null {
  return typeof gate?.evidence === "object" ? gate.evidence.command : null;
}

/** The project's command that is run for this gate, even if it can do without. */
export function commandNeededBy(gate: Gate | undefined): CheckCommandName | null {
  return gate?.evidence === "files-and-test-run" ? "test" : commandOf(gate);
}

/** An owner would assume that it ran, so it is a gap when it does not apply. */
export function isTakenForGranted(gate: Gate | undefined): boolean {
  return gate !== undefined && gate.notApplicableMeans !== "nothing-to-check";
}
