import { findBrowser } from "../../browser/find-browser";
import { runProjectCommands } from "../../checkout/commands/run-project-commands";
import type { CommandResults } from "../../model/command-result";
import { type CheckCommandName, checkCommandNames } from "../../model/commands";
import type { GoalEvent } from "../../model/event";
import { blocked } from "../../model/goal-change";
import type { Problem } from "../../model/problem";
import type { HeldPromise } from "../../model/promise";
import { actions } from "../../policy/action-table";
import { ignoreLeftovers } from "../../workspace/snapshot";
import { openDesk, unkeptTree } from "../desk";
import { installAndNote } from "../mend-desk";
import { runPromisesBefore } from "../promises";
import { askForPrivateFile, shareApprovedFile } from "../share-files";
import { type Step, workspaceOf } from "../step";

/** Installs, runs the project's commands and promises on the app as it is, and notes what already fails. No model is called. */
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
      if (unusable) return blocked(unusable);

      const promises = await runPromisesBefore(desk, context.goal);
      if (await lacksBrowser(promises)) return blocked(noBrowser);
      return { set: { baseline: results, promises }, events: [summarise(results)] };
    } finally {
      await desk.reset(head, unkeptTree(context));
    }
  },
};

const noBrowser: Problem = {
  cause: "We need a browser to check what your app is proven to do, and we found none.",
  next: "See what this computer needs in Settings, then try again.",
  remedy: "computer",
};

/** The work would go ahead with nothing to guard the promises. */
async function lacksBrowser(promises: HeldPromise[]): Promise<boolean> {
  const unseen = promises.some(({ check, before }) => check.kind === "steps" && before.outcome === "could-not-check");
  return unseen && !(await findBrowser());
}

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
