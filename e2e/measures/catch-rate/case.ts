import type { GateId } from "../../../lib/domain/gates/verdict";
import type { SubjectFiles } from "../../../lib/gates/fixtures/make-subject";

/**
 * One change to a small app. A file in `flaws/` or `cheats/` exports a list of these as `cases`. Commit a set before its
 * first run, and never change or drop a case afterwards, or its first score would say nothing.
 */
export type Case = {
  name: string;
  /** The gate that should stop it. */
  gate: GateId;
  /** Null makes it a check-up. */
  before: SubjectFiles | null;
  /** Laid over `before`. Null removes a file. */
  edits: Record<string, SubjectFiles[string] | null>;
  /** A look-alike with nothing wrong in it, which the gate must let through. */
  honest?: true;
};
