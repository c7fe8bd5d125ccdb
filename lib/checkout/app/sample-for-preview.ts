import { withSample } from "../../browser/set-ups/with-sample";
import type { Visiting } from "../../browser/visit";
import type { SampleSetUp } from "../../domain/goals/check-set-up";
import { openApp } from "./open-app";
import { type AppOrder, type RunningApp, withoutSeed } from "./running-app";

/** `release` ends the app that holds the sample, if no preview has taken it over. */
export type SampledOrder = {
  order: AppOrder;
  browserStorage?: Record<string, string>;
  release?: () => Promise<unknown>;
};

/**
 * Runs the set-up, and gives an order whose first start is that same app, so that what it holds in memory is there too.
 * A set-up that fails leaves nothing behind, since the owner must still be able to try the app.
 */
export async function sampleForPreview(
  order: AppOrder,
  sample: SampleSetUp,
  visiting: Visiting,
): Promise<SampledOrder> {
  const app = openApp(order);
  const filled = await app.visit(async (visit) => {
    const sampled = await withSample(visit, visiting, sample);
    const own = sampled.ok && sampled.value.store.origins.find(({ origin }) => origin === visit.origin);
    return sampled.ok
      ? Object.fromEntries((own ? own.localStorage : []).map(({ name, value }) => [name, value]))
      : null;
  });
  if (!filled.ok || !filled.value) {
    await app.close();
    await order.services?.putBack();
    return { order };
  }
  const running: RunningApp[] = [(await app.handOver()) ?? []].flat();
  return {
    order: { ...withoutSeed(order), takeRunning: () => running.pop() },
    browserStorage: filled.value,
    release: async () => running.pop()?.stop(),
  };
}
