import { whileVisiting } from "../../checkout/checkout";
import type { Check, CheckRun } from "../../domain/goals/criterion";
import type { GoalCheckout } from "../goal-checkout";
import { asAbsence } from "./as-absence";
import { placeCheck } from "./check-files";
import { runFindingCheck } from "./finding-check";
import { type FreshRun, type RunShown, runStepsCheck } from "./run-steps-check";

export type CheckToRun = {
  check: Check;
  /** Its latest run, on this code or on earlier code. */
  known?: CheckRun | null;
  /** Of its first run. Later ones only confirm that. */
  shown?: RunShown;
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
): Promise<(Item & { now: FreshRun })[]> {
  const runs = new Map<Item, CheckRun>();
  // Steps go first, since a command may leave data behind and a visit puts back its own.
  await whileVisiting(checkout, async () => {
    for (const item of items) {
      const { check } = item;
      if (check.kind === "steps")
        runs.set(item, await steadily((shown) => runStepsCheck(checkout, check, shown), item, isSuspect));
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
export async function runOnce(
  checkout: GoalCheckout,
  check: Check,
  { timeoutMs, shown = "nothing" }: { timeoutMs?: number; shown?: RunShown } = {},
): Promise<FreshRun> {
  if (check.kind === "by-eye") throw new Error("Nothing is run for what the owner judges by eye.");
  if (check.kind === "finding") return runFindingCheck(checkout, check);
  if (check.kind === "steps") return whileVisiting(checkout, () => runStepsCheck(checkout, check, shown));
  await placeCheck(checkout, check);
  return checkout.runCheck(check.command, timeoutMs);
}

async function steadily(
  runCheck: (shown: RunShown) => Promise<CheckRun>,
  { check, known, takesOut, until, shown = "nothing" }: CheckToRun,
  isSuspect: boolean,
): Promise<CheckRun> {
  const run = takesOut === undefined ? runCheck : (how: RunShown) => runCheck(how).then(asAbsence);
  if (until) return runUntil(() => run(shown).then(asPromiseRun), until);
  const first = await run(shown);
  // A gate reads the same files the same way each time.
  if (first.outcome === "could-not-check" || check.kind === "finding") return first;
  const wanted = isSuspect && first.outcome === "green" ? runsOnceSuspect : first.outcome === known?.outcome ? 1 : 2;
  for (let done = 1; done < wanted; done++) {
    const again = await run(shown === "nothing" ? shown : "if-failed");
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

/** A promise's set-up worked when it was made, so it is the app that has changed. */
export function asPromiseRun({ setUpFailed, ...run }: FreshRun): CheckRun {
  return setUpFailed ? { ...run, outcome: "red", cause: undefined } : run;
}

function unreliable(red: CheckRun): CheckRun {
  const excerpt = `It both passed and failed on the same code. Look for chance, the clock, a race, or data left by an earlier run. When it failed:\n${red.excerpt}`;
  const cause = "It passed one time and failed another, with no change in between.";
  return { outcome: "could-not-check", unreliable: true, cause, excerpt, picture: red.picture, pages: red.pages };
}
