import type { Visiting } from "../browser/visit";
import type { SampleSetUp } from "../domain/goals/check-set-up";
import { ok, type Result } from "../domain/problem";
import type { OpenApp } from "./app/open-app";
import type { AppOrder } from "./app/running-app";
import type { SampledOrder } from "./app/sample-for-preview";
import type { Checkout } from "./checkout";
import type { RunningPreview } from "./preview/start-preview";

/** A checkout's running app. The browser's code is loaded with the first visit, so that work with no pages never waits for it. */
export function keepApp(
  orderApp: () => Promise<Result<AppOrder>>,
  visiting: () => Promise<Visiting>,
): Pick<Checkout, "visit" | "askAsOthers" | "start" | "previewEntries" | "ended" | "stop"> {
  let opening: Promise<Result<OpenApp>> | undefined;
  let preview: RunningPreview | undefined;

  const open = async (): Promise<Result<OpenApp>> => {
    const [order, { openApp }] = await Promise.all([orderApp(), import("./app/open-app")]);
    return order.ok ? ok(openApp(order.value)) : order;
  };
  const stop = async (): Promise<string> => {
    const last = opening;
    opening = undefined;
    await preview?.stop();
    const app = await last;
    return app?.ok ? app.value.close() : "";
  };
  const fillForPreview = async (order: AppOrder, sample: SampleSetUp | undefined): Promise<Result<SampledOrder>> =>
    sample
      ? (await import("./app/sample-for-preview")).sampleForPreview(order, sample, await visiting())
      : ok({ order });
  return {
    stop,
    visit: async (kind, input, { sample } = {}) => {
      opening ??= open();
      const [app, how, { visitorFor }] = await Promise.all([opening, visiting(), import("../browser/visitors")]);
      if (!app.ok) return app;
      const seen = await app.value.visit(async (visit) => {
        const { withSample } = await import("../browser/set-ups/with-sample");
        const filled = sample ? await withSample(visit, how, sample) : ok({ visit, visiting: how });
        return filled.ok ? ok(await visitorFor(kind)(filled.value.visit, input, filled.value.visiting)) : filled;
      });
      return seen.ok ? seen.value : seen;
    },
    askAsOthers: async (routes) => {
      await stop();
      const [order, { askAsOthers }] = await Promise.all([orderApp(), import("./permissions/ask-as-others")]);
      const { account } = await visiting();
      const accounts = account ? [{ email: account.username, password: account.password }] : [];
      return order.ok ? askAsOthers(order.value, routes, accounts) : order;
    },
    start: async (options) => {
      await stop();
      const [order, { startPreview }] = await Promise.all([orderApp(), import("./preview/start-preview")]);
      const filled = order.ok ? await fillForPreview(order.value, options?.sample) : order;
      if (!filled.ok) return filled;
      const { browserStorage, release } = filled.value;
      const started = await startPreview(filled.value.order, { ...options, browserStorage }).finally(release);
      if (!started.ok) return started;
      preview = started.value;
      return ok({ url: preview.url });
    },
    previewEntries: async () => preview?.data(),
    ended: async () => preview?.ended ?? "The preview was closed.",
  };
}
