import type { Finding } from "../../domain/gates/verdict";
import { count } from "../../wording/count";
import { conclude } from "../conclude";
import { defineGoalExamination } from "../examination";
import type { Judgement } from "../gate";
import type { PreflightFacts } from "../work";

export const examination = defineGoalExamination({
  gather: ({ preflight }) => preflight,
  judge: judgePreflight,
});

/** What an owner who watches each plan may do without, one who is away may not. */
export function judgePreflight(facts: PreflightFacts): Judgement {
  const { confined, unattended, guardedPatterns, runnableCommands, maxIterations } = facts;
  const missing = (rule: string, headline: string, fix: string): Finding => ({
    file: null,
    line: null,
    rule,
    headline,
    detail: "",
    fix,
    ...(unattended ? {} : { standing: "minor" }),
  });
  const findings = [
    !confined &&
      missing(
        "not-isolated",
        "This computer has no sealed space to work in.",
        "See what this computer needs in Settings.",
      ),
    guardedPatterns === 0 &&
      missing(
        "no-guarded-files",
        "No file of your app is guarded, so the builder could change any of them unasked.",
        "Guard some files in this project's settings, or turn the dial to Checkpoint.",
      ),
  ].filter((finding) => finding !== false);
  const checks = runnableCommands > 0 ? ` We could run ${count(runnableCommands, "check")} of your app's own.` : "";
  const passed = `The work is in a sealed space, and key files are guarded. It stops after ${count(maxIterations, "try", "tries")}.${checks}`;
  return conclude({ findings, looked: 1 }, { passed, nothingToCheck: passed });
}
