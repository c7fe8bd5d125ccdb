import type { Visiting } from "../browser/visit";
import { ok, type Result } from "../domain/problem";
import type { OpenApp } from "./app/open-app";
import type { AppOrder } from "./app/running-app";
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
  return {
    stop,
    visit: async (kind, input) => {
      opening ??= open();
      const [app, how, { visitorFor }] = await Promise.all([opening, visiting(), import("../browser/visitors")]);
      return app.ok ? app.value.visit((visit) => visitorFor(kind)(visit, input, how)) : app;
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
      const started = order.ok ? await startPreview(order.value, options) : order;
      if (!started.ok) return started;
      preview = started.value;
      return ok({ url: preview.url });
    },
    previewEntries: async () => preview?.data(),
    ended: async () => preview?.ended ?? "The preview was closed.",
  };
}
