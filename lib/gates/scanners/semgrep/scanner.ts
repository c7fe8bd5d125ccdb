import { fail } from "../../../domain/problem";
import type { Scanner } from "../scanner";

export const semgrep: Scanner<"semgrep"> = {
  id: "semgrep",
  name: "Semgrep",
  program: "semgrep",
  gate: "code-security",
  reads: "change",
  // The user asked for these rules, so work that they were not run on is no pass.
  whenMissing: ({ semgrepRules }) =>
    semgrepRules.length === 0
      ? null
      : fail(
          "You named rules for Semgrep, but Semgrep is not on this computer.",
          "Install Semgrep, or take its rules off the list.",
        ),
  load: () => import(/* webpackIgnore: true */ "./adapter"),
};
