import { randomBytes } from "node:crypto";
import { ok, type Result, unexpected } from "../../domain/problem";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { AppOrder } from "../app/running-app";
import type { PreviewEntries } from "../checkout";
import { frontServer } from "../front/front-server";
import { openPreviewStorage } from "../front/preview-storage";
import { previewHeaders, screenRequest } from "./guard";
import { listenOnLoopback } from "./listen-on-loopback";
import { openData, type PreviewOptions } from "./open-data";
import { openEntrance } from "./preview-router";
import { startRestartable } from "./restartable-app";

export type RunningPreview = {
  url: string;
  /** Why it ended, in the owner's words. By then nothing of it is running. */
  ended: Promise<string>;
  stop: () => Promise<void>;
  data: () => Promise<PreviewEntries>;
};

/** The app in this throw-away copy, live, for the owner's own browser. */
export async function startPreview(order: AppOrder, options: PreviewOptions = {}): Promise<Result<RunningPreview>> {
  const { sandbox } = order;
  const hosts = await reachableHosts(sandbox);
  // Cookies ignore ports, so only a name of its own keeps it from the cookies of other apps and previews.
  const hostname = `try-${randomBytes(12).toString("hex")}.localhost`;
  const started = await startRestartable(order, hostname);
  if (!started.ok) return started;
  const app = started.value;

  const browser = openPreviewStorage(options.browserStorage ?? {}, hostname);
  const entrance = openEntrance(hostname, () => app.current().router.namesBelow());
  const front = frontServer(
    (request) =>
      entrance.route(request) ??
      browser.route(request) ??
      (screenRequest(request) ? app.current().router.route(request) : null),
    // What comes by the entrance gets these on its way through the preview's own name.
    ({ headers: { host = "" } }) =>
      host.startsWith("localhost:") ? {} : previewHeaders(hostname + (/:\d+$/.exec(host)?.[0] ?? ""), hosts),
  );
  const listening = await listenOnLoopback(front, options.port ?? 0).catch(unexpected);
  if ("problem" in listening) {
    await app.current().stop();
    return listening;
  }
  const close = async (): Promise<void> => {
    listening.close();
    await entrance.close();
    await app.current().stop();
  };
  const url = `http://${hostname}:${listening.port}/`;
  const data = await openData(order, { app, url, hosts }, browser, options).catch(unexpected);
  if (!data.ok) return close().then(() => data);

  let askToStop = (): void => {};
  const asked = new Promise<null>((resolve) => {
    askToStop = () => resolve(null);
  });
  sandbox.signal?.addEventListener("abort", askToStop);
  if (sandbox.signal?.aborted) askToStop();
  const ended = Promise.race([
    asked,
    app.current().ended,
    ...(order.services ? [order.services.ended.then(({ cause }) => cause)] : []),
  ]).then(async (why) => {
    sandbox.signal?.removeEventListener("abort", askToStop);
    await close();
    return why && !sandbox.signal?.aborted ? why : "The preview was closed.";
  });
  const stop = async (): Promise<void> => {
    askToStop();
    await ended;
  };
  return ok({ url, ended, stop, data: data.value });
}
