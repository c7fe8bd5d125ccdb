import { whileVisiting } from "../../checkout/checkout";
import { explainFailedStart } from "../../checkout/first-page/explain";
import type { Check, CheckRun, StepsCheck } from "../../domain/goals/criterion";
import type { Problem } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import type { GoalCheckout } from "../goal-checkout";
import { asAbsence } from "./as-absence";
import { placeCheck } from "./check-files";
import { runFindingCheck } from "./finding-check";

export type CheckToRun = {
  check: Check;
  /** Its latest run, on this code or on earlier code. */
  known?: CheckRun | null;
  /** Set for a thing that is to be taken out. */
  takesOut?: number;
  /** For a promise, whose flakes are weighed elsewhere: it is run until it gives this answer, or this many times. */
  until?: { outcome: "green" | "red"; runs: number };
};

/** A builder that is sent back tries again, and in the end a coin comes up heads twice. */
const runsOnceSuspect = 6;

/**
 * Runs checks on the checkout as it stands, with one start of the app for all that are steps. An answer that is news must come
 * twice. `isSuspect` is for work on which a check has flickered already.
 */
export async function runChecks<Item extends CheckToRun>(
  checkout: GoalCheckout,
  items: Item[],
  { isSuspect = false } = {},
): Promise<(Item & { now: CheckRun })[]> {
  const runs = new Map<Item, CheckRun>();
  // Steps go first, since a command may leave data behind and a visit puts back its own.
  await whileVisiting(checkout, async () => {
    for (const item of items) {
      const { check } = item;
      if (check.kind === "steps") runs.set(item, await steadily(() => runStepsCheck(checkout, check), item, isSuspect));
    }
  });
  const ran = [];
  for (const item of items) {
    const now = runs.get(item) ?? (await steadily(() => runOnce(checkout, item.check), item, isSuspect));
    ran.push({ ...item, now });
  }
  return ran;
}

/** The stored files go back before every run, whatever a builder or an earlier check did to them. */
export async function runOnce(checkout: GoalCheckout, check: Check, timeoutMs?: number): Promise<CheckRun> {
  if (check.kind === "by-eye") throw new Error("Nothing is run for what the owner judges by eye.");
  if (check.kind === "finding") return runFindingCheck(checkout, check);
  if (check.kind === "steps") return whileVisiting(checkout, () => runStepsCheck(checkout, check));
  await placeCheck(checkout, check);
  return checkout.runCheck(check.command, timeoutMs);
}

async function steadily(
  runCheck: () => Promise<CheckRun>,
  { check, known, takesOut, until }: CheckToRun,
  isSuspect: boolean,
): Promise<CheckRun> {
  const run = takesOut === undefined ? runCheck : () => runCheck().then(asAbsence);
  if (until) return runUntil(run, until);
  const first = await run();
  // A gate reads the same files the same way each time.
  if (first.outcome === "could-not-check" || check.kind === "finding") return first;
  const wanted = isSuspect && first.outcome === "green" ? runsOnceSuspect : first.outcome === known?.outcome ? 1 : 2;
  for (let done = 1; done < wanted; done++) {
    const again = await run();
    if (again.outcome === "could-not-check") return again;
    if (again.outcome !== first.outcome) return unreliable(first.outcome === "red" ? first : again);
  }
  return first;
}

/** A run that comes to no answer, as when it takes too long, gets one more chance. */
async function runUntil(run: () => Promise<CheckRun>, until: NonNullable<CheckToRun["until"]>): Promise<CheckRun> {
  const answer = (): Promise<CheckRun> => run().then((first) => (first.outcome === "could-not-check" ? run() : first));
  let latest = await answer();
  for (let done = 1; done < until.runs && ![until.outcome, "could-not-check"].includes(latest.outcome); done++)
    latest = await answer();
  return latest;
}

function unreliable(red: CheckRun): CheckRun {
  const excerpt = `It both passed and failed on the same code. Look for chance, the clock, a race, or data left by an earlier run. When it failed:\n${red.excerpt}`;
  const cause = "It passed one time and failed another, with no change in between.";
  return { outcome: "could-not-check", unreliable: true, cause, excerpt, picture: red.picture, pages: red.pages };
}

async function runStepsCheck(checkout: GoalCheckout, { steps }: StepsCheck): Promise<CheckRun> {
  // A goal may be the one that gives the app its first page.
  if (!(await checkout.hasPages())) {
    const stoppedAt = { step: 1, sentence: "We found no page to open in your app.", suggestion: null };
    const excerpt = "Nothing here serves a page: no index.html, and no start script or app that we know how to run.";
    return { outcome: "red", excerpt, stoppedAt };
  }
  const visited = await checkout.visit("steps", { steps });
  if (!visited.ok) {
    const { cause, next, details = "" } = visited.problem;
    const excerpt = `${cause}\n${details}`.trim();
    if (await isCodesFault(checkout, visited.problem))
      return redactAll({ outcome: "red", excerpt, stoppedAt: { step: 1, sentence: cause, suggestion: null } });
    return redactAll({ outcome: "could-not-check", cause, next, excerpt });
  }
  const { picture, ...run } = visited.value;
  const passed = (run.stoppedAt?.step ?? 1) - 1;
  return {
    ...redactAll(run),
    ...(passed > 0 && { passing: passed / steps.length }),
    ...(picture && { picture: await checkout.keepPicture(picture) }),
  };
}

/** An app that we could not start is not red. One that a mistake in its own code stops is, since mending that may be the goal. */
async function isCodesFault({ spec, workspace }: GoalCheckout, problem: Problem): Promise<boolean> {
  const kind = explainFailedStart(await spec(), problem)?.obstacle.kind;
  return kind === "code" || (kind === "unknown" && workspace.firstPage?.trouble?.obstacle.kind === "code");
}
