import type { CheckRun } from "../../domain/goals/criterion";

const stillThereForBuilder = "This check still passes. The owner no longer wants what it checks, so it has to fail.";

/** The run of an unticked thing's check, read as whether that thing is gone. */
export function asAbsence(run: CheckRun): CheckRun {
  if (run.outcome === "could-not-check") return run;
  const { picture, replay, pages, stoppedAt } = run;
  if (run.outcome === "green")
    return { outcome: "red", excerpt: stillThereForBuilder, cause: "It is still there.", picture, replay, pages };
  const cause = ["It is gone.", stoppedAt?.sentence].filter(Boolean).join(" ");
  return { outcome: "green", excerpt: run.excerpt, cause, picture, replay, pages };
}
