import { runProjectCommands } from "../../evidence/run-project-commands";
import type { CommandResults } from "../../model/command-result";
import { type CheckCommandName, checkCommandNames } from "../../model/commands";
import type { GoalEvent } from "../../model/event";
import { blocked } from "../../model/goal-change";
import type { Problem } from "../../model/problem";
import { actions } from "../../policy/action-table";
import { ignoreLeftovers } from "../../workspace/snapshot";
import { openDesk, unkeptTree } from "../desk";
import { installAndNote } from "../mend-desk";
import { askForPrivateFile, shareApprovedFile } from "../share-files";
import { type Step, workspaceOf } from "../step";

/** Installs, runs the project's commands on the app as it is, and notes what already fails. No model is called. */
export const baseline: Step = {
  actionId: actions.runVerification.id,
  async run(context) {
    // The step then runs again, with the file.
    if (await shareApprovedFile(context)) return {};

    const { base, head, commands } = workspaceOf(context.goal);
    const desk = openDesk(context);
    try {
      await desk.reset(base);
      const installed = await installAndNote(desk);
      if (!installed.ok) return blocked(installed.problem);
      const results = await runProjectCommands(desk.enclosure, commands);
      await ignoreLeftovers(desk.copy);

      const failures = Object.values(results).filter(({ outcome }) => outcome !== "passed");
      const output = failures
        .flatMap(({ excerpt, tests }) => [excerpt, ...(tests ?? []).map(({ message }) => message)])
        .join("\n");
      const question = failures.length > 0 ? await askForPrivateFile(context, output, { guess: true }) : null;
      if (question) return question;
      const unusable = unusableCommand(results);
      return unusable ? blocked(unusable) : { set: { baseline: results }, events: [summarise(results)] };
    } finally {
      await desk.reset(head, unkeptTree(context));
    }
  },
};

const purposes: Record<CheckCommandName, string> = {
  test: "runs your app's tests",
  typecheck: "checks that your app's parts fit",
  lint: "checks your app's house rules",
  build: "puts your app together",
};

/** Such a command would stop every attempt, so the goal stops now, before any spend. */
function unusableCommand(results: CommandResults): Problem | null {
  for (const name of checkCommandNames) {
    const result = results[name];
    if (result?.outcome !== "could-not-run" && result?.outcome !== "timed-out") continue;
    return {
      cause: `The command that ${purposes[name]} ${result.outcome === "timed-out" ? "never finished" : "could not be started"}.`,
      next: "Correct it in this project's settings, then try again.",
      remedy: "project-settings",
      details: `${result.command}\n${result.excerpt}`,
    };
  }
  return null;
}

function summarise(results: CommandResults): GoalEvent {
  const tests = results.test?.tests ?? [];
  const failing = tests.filter(({ status }) => status === "failed").length;
  const failedCommands = Object.values(results).filter(({ outcome }) => outcome === "failed").length;
  return {
    type: "baseline-taken",
    passing: tests.filter(({ status }) => status === "passed").length,
    failing,
    failingCommands: failedCommands - (failing > 0 && results.test?.outcome === "failed" ? 1 : 0),
  };
}
