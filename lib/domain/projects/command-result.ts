import { z } from "zod";
import { flakeSchema } from "../goals/flake";
import { checkCommandNames } from "./commands";

export const testResultSchema = z.object({
  /** The same for the same test in any run and any working copy. */
  id: z.string(),
  name: z.string(),
  file: z.string().nullable(),
  status: z.enum(["passed", "failed", "skipped"]),
  message: z.string().optional(),
});
export type TestResult = z.infer<typeof testResultSchema>;

/** One complaint from a type checker, a linter or a build. */
const diagnosticSchema = z.object({
  file: z.string().nullable(),
  line: z.number().nullable(),
  rule: z.string().nullable(),
  message: z.string(),
});
export type Diagnostic = z.infer<typeof diagnosticSchema>;

const commandResultSchema = z.object({
  command: z.string(),
  /** `timed-out` and `could-not-run` say nothing about the code: they are never a pass, and never red. */
  outcome: z.enum(["passed", "failed", "timed-out", "could-not-run"]),
  /** The few lines that matter, never the whole log. */
  excerpt: z.string(),
  /** Null when the runner's results could not be read one by one. */
  tests: z.array(testResultSchema).nullable(),
  diagnostics: z.array(diagnosticSchema),
  /** Tests that failed, and then passed. A null name stands for the run as a whole. */
  flakes: z.array(z.object({ id: z.string(), name: z.string().nullable(), flake: flakeSchema })).optional(),
  /** The steps of a script such as `mocha && tsd` that its failure may have kept from running. */
  unreached: z.array(z.string()).optional(),
  /** Short names for the lines of its log that are none of its `diagnostics`. A new one may be a fault that we cannot read. */
  otherLines: z.array(z.string()).optional(),
});
export type CommandResult = z.infer<typeof commandResultSchema>;

/** A command that the project does not have is absent. */
export const commandResultsSchema = z.partialRecord(z.enum(checkCommandNames), commandResultSchema);
export type CommandResults = z.infer<typeof commandResultsSchema>;
