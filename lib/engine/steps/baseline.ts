import { readLogNote } from "../../checkout/commands/output/log-note";
import { runOwnCommands } from "../../checkout/commands/run-own-commands";
import { lookAtApp } from "../../checkout/first-page/look-at-app";
import { actions } from "../../domain/actions/action-table";
import type { GoalEvent } from "../../domain/event";
import { blocked, type GoalChange } from "../../domain/goals/goal-change";
import type { HeldPromise } from "../../domain/goals/promise";
import type { Problem } from "../../domain/problem";
import type { CommandResults } from "../../domain/projects/command-result";
import { type CheckCommandName, checkCommandNames } from "../../domain/projects/commands";
import { unreadablePromises } from "../../store/database/count-unreadable";
import { changeLook } from "../../store/projects/looks";
import { quoted } from "../../wording/count";
import { allowApprovedHost, clearFirstPage } from "../app/clear-first-page";
import { sealedNotes } from "../app/sealed-note";
import { withFinding } from "../app/set-up-finding";
import { type GoalCheckout, openGoalCheckout, unkeptTree } from "../goal-checkout";
import { steadyBaseline } from "../proof/flakes/steady-tests";
import { runPromisesBefore } from "../proof/promises";
import type { EngineStep, StepContext } from "../step";
import { askForPrivateFile, shareApprovedFile } from "../tries/share-files";

/** Installs and runs the app as it is: its commands, its first page and its promises. No model is called. */
export const baseline: EngineStep = {
  actionId: actions.runVerification.id,
  async run(context) {
    // The step then runs again, with the file or the host.
    if ((await shareApprovedFile(context)) || (await allowApprovedHost(context))) return {};

    const checkout = openGoalCheckout(context);
    try {
      return await takeBaseline(context, checkout);
    } finally {
      await checkout.reset(checkout.workspace.head, unkeptTree(context));
    }
  },
};

async function takeBaseline(context: StepContext, checkout: GoalCheckout): Promise<GoalChange> {
  await checkout.reset(checkout.workspace.base);
  const installed = await checkout.install();
  if (!installed.ok) return blocked(installed.problem);
  const { spec, results, notes } = await runOwnCommands(checkout, context.project);
  if (results.test) results.test = await steadyBaseline(checkout, results.test);
  // What was cut short says nothing of the app, and must lead to no question and no stored look.
  context.signal.throwIfAborted();
  await checkout.ignoreLeftovers();

  const failures = Object.values(results).filter(({ outcome }) => outcome !== "passed");
  const output = failures
    .flatMap(({ excerpt, tests }) => [excerpt, ...(tests ?? []).map(({ message }) => message)])
    .join("\n");
  // An app's lint and types need no key, and with stand-ins nor do most builds.
  const guess = results.test?.outcome === "failed" || (failures.length > 0 && spec.services.length === 0);
  const question = failures.length > 0 ? await askForPrivateFile(context, output, { guess }) : null;
  if (question) return question;
  const unusable = unusableCommand(results);
  if (unusable) return blocked(unusable);

  const look = await lookAtApp(checkout);
  context.signal.throwIfAborted();
  // The phase is left to any job that is looking at the app meanwhile.
  await changeLook(context.project.id, { ...look, problem: null, commit: checkout.workspace.base });
  const found = withFinding(look.firstPage, spec, checkout.workspace.setUpFinding);
  const unread = (await unreadablePromises(context.project.id)).map(
    (text) => `This work was not held to the promise ${quoted(text, 200)}. We cannot read our record of it.`,
  );
  const firstPage = {
    ...found,
    notes: [...notes, ...(await sealedNotes(checkout)), ...found.notes, ...unread],
  };
  const workspace = { ...checkout.workspace, spec, firstPage };
  const held = await clearFirstPage(context, workspace);
  if (held) return held;

  const promises = await runPromisesBefore(checkout, context.goal);
  if (await lacksBrowser(context, promises)) return blocked(noBrowser);
  const told =
    firstPage.trouble && firstPage.trouble.problem.remedy !== "computer"
      ? [{ type: "first-page-faulty", problem: firstPage.trouble.problem } as const]
      : [];
  const off = promises
    .filter(({ before, retired }) => before.outcome !== "green" && !retired)
    .map(({ text, before }) => ({ type: "promise-off", text, isBroken: before.outcome === "red" }) as const);
  return {
    set: { phase: "writing-checks", workspace, baseline: results, promises },
    events: [summarise(results), ...told, ...off],
  };
}

const noBrowser: Problem = {
  cause: "We need a browser to check what your app is proven to do, and we found none.",
  next: "See what this computer needs in Settings, then try again.",
  remedy: "computer",
};

/** The work would go ahead with nothing to guard the promises. */
async function lacksBrowser({ computer }: StepContext, promises: HeldPromise[]): Promise<boolean> {
  const unseen = promises.some(({ check, before }) => check?.kind === "steps" && before.outcome === "could-not-check");
  return unseen && !(await computer.hasBrowser());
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
  const which = checkCommandNames.filter((name) => {
    const result = results[name];
    // One that only lacks the network says nothing of the app.
    return (
      result?.outcome === "failed" && !readLogNote(result.excerpt)?.isOnlyOffline && !(name === "test" && failing > 0)
    );
  });
  return {
    type: "baseline-taken",
    passing: tests.filter(({ status }) => status === "passed").length,
    failing,
    failingCommands: which.length,
    which,
  };
}
