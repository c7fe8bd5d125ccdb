import { withSample } from "../../browser/set-ups/with-sample";
import type { Visiting } from "../../browser/visit";
import type { SampleSetUp } from "../../domain/goals/check-set-up";
import { ok, type Result } from "../../domain/problem";
import { openApp } from "./open-app";
import { type AppOrder, withoutSeed } from "./running-app";

/** `release` ends the app that holds the sample, if no preview has taken it over. */
export type SampledOrder = { order: AppOrder; browserStorage?: Record<string, string>; release?: () => unknown };

/**
 * Runs the set-up, and gives an order whose first start is that same app, so that what it holds in memory is there too.
 * A set-up that fails leaves no file behind.
 */
export async function sampleForPreview(
  order: AppOrder,
  sample: SampleSetUp,
  visiting: Visiting,
): Promise<Result<SampledOrder>> {
  const app = openApp(order);
  const visited = await app.visit((visit) => withSample(visit, visiting, sample));
  const filled = visited.ok ? visited.value : visited;
  if (!filled.ok) return app.close().then(() => filled);
  const { store, visit } = filled.value;
  const entries = store.origins.find(({ origin }) => origin === visit.origin)?.localStorage ?? [];
  const running = [await app.handOver()];
  return ok({
    order: { ...withoutSeed(order), takeRunning: () => running.pop() },
    browserStorage: Object.fromEntries(entries.map(({ name, value }) => [name, value])),
    release: () => running.pop()?.stop(),
  });
}
