import { randomBytes } from "node:crypto";
import { ok, type Result, unexpected } from "../../domain/problem";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { AppOrder } from "../app/running-app";
import { startApp } from "../app/start-app";
import type { PreviewStart } from "../checkout";
import { frontServer } from "../front/front-server";
import { routeToApp } from "../front/route-to-app";
import { previewHeaders, screenRequest } from "./guard";
import { listenOnLoopback } from "./listen-on-loopback";
import { openEntrance } from "./preview-router";

export type RunningPreview = {
  url: string;
  /** Why it ended, in the owner's words. By then nothing of it is running. */
  ended: Promise<string>;
  stop: () => Promise<void>;
};

/** `browserStorage` is what the sample left in the browser's localStorage. */
export type PreviewOptions = PreviewStart & { port?: number; browserStorage?: Record<string, string> };

/** The app in this throw-away copy, live, for the owner's own browser. */
export async function startPreview(
  order: AppOrder,
  { port = 0 }: PreviewOptions = {},
): Promise<Result<RunningPreview>> {
  const { sandbox } = order;
  const hosts = await reachableHosts(sandbox);
  const started = await startApp(order).catch(unexpected);
  if (!started.ok) return started;
  const app = started.value;

  // Cookies ignore ports, so only a name of its own keeps it from the cookies of other apps and previews.
  const hostname = `try-${randomBytes(12).toString("hex")}.localhost`;
  // A website can point its own name at this computer. Its requests still carry that name, and have no route.
  const { route, namesBelow } = routeToApp(app, order, { hostname, isProxied: false });
  const entrance = openEntrance(hostname, namesBelow);
  const front = frontServer(
    (request) => entrance.route(request) ?? (screenRequest(request) ? route(request) : null),
    // What comes by the entrance gets these on its way through the preview's own name.
    ({ headers: { host = "" } }) =>
      host.startsWith("localhost:") ? {} : previewHeaders(hostname + (/:\d+$/.exec(host)?.[0] ?? ""), hosts),
  );
  const listening = await listenOnLoopback(front, port).catch(unexpected);
  if ("problem" in listening) {
    await app.stop();
    return listening;
  }

  let askToStop = (): void => {};
  const asked = new Promise<null>((resolve) => {
    askToStop = () => resolve(null);
  });
  sandbox.signal?.addEventListener("abort", askToStop);
  if (sandbox.signal?.aborted) askToStop();
  const ended = Promise.race([
    asked,
    app.ended,
    ...(order.services ? [order.services.ended.then(({ cause }) => cause)] : []),
  ]).then(async (why) => {
    sandbox.signal?.removeEventListener("abort", askToStop);
    listening.close();
    await entrance.close();
    await app.stop();
    return why && !sandbox.signal?.aborted ? why : "The preview was closed.";
  });
  const stop = async (): Promise<void> => {
    askToStop();
    await ended;
  };
  return ok({ url: `http://${hostname}:${listening.port}/`, ended, stop });
}
