import type { PromiseResult } from "../../domain/live/measurement";
import type { LivePromise } from "../../domain/live/release";
import { borrowBrowser } from "../launch-shared";
import { openLiveVisit } from "../proxy/open-visit";
import { runSteps } from "../steps/run-steps";

/** Tries each promise on the live site, as a stranger would. One that fails is tried once more. */
export async function runLivePromises(
  origin: string,
  promises: LivePromise[],
  signal: AbortSignal,
): Promise<PromiseResult[]> {
  const loan = await borrowBrowser();
  if (!loan.ok) return promises.map(({ text }) => ({ text, outcome: "could-not-check" }));
  const tryOnce = async (steps: string[]): Promise<PromiseResult["outcome"]> => {
    signal.throwIfAborted();
    const { visit, close } = await openLiveVisit(loan.value.browser, origin);
    return (await runSteps(visit, steps).finally(close)).outcome;
  };
  try {
    const results: PromiseResult[] = [];
    for (const { text, steps } of promises)
      results.push({ text, outcome: (await tryOnce(steps)) === "green" ? "green" : await tryOnce(steps) });
    return results;
  } finally {
    loan.value.giveBack();
  }
}
