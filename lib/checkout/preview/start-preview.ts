import { randomBytes } from "node:crypto";
import type { AppSettings } from "../../model/app-settings";
import { ok, type Result, unexpected } from "../../model/problem";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { Enclosure } from "../../sandbox/types";
import { hasNoPages } from "../app/problems";
import { frontOf } from "../app/running-app";
import { startApp } from "../app/start-app";
import { findLaunch } from "../stacks/find-launch";
import { previewHeaders, screenRequest } from "./guard";
import { listenOnLoopback } from "./listen-on-loopback";

export type Preview = {
  url: string;
  /** Why it ended, in the owner's words. By then nothing of it is running. */
  ended: Promise<string>;
  stop: () => Promise<void>;
};

/** The app in this throw-away copy, live, for the owner's own browser. */
export async function startPreview(
  enclosure: Enclosure,
  settings: AppSettings,
  { port = 0 }: { port?: number } = {},
): Promise<Result<Preview>> {
  const launch = await findLaunch(enclosure.folder, settings);
  if (!launch) return hasNoPages();
  const headers = previewHeaders(await reachableHosts(enclosure));
  const started = await startApp(enclosure, launch, settings).catch(unexpected);
  if (!started.ok) return started;
  const app = started.value;

  // Cookies ignore ports, so only a name of its own keeps it from the dashboard's cookie and from other previews'.
  const hostname = `try-${randomBytes(12).toString("hex")}.localhost`;
  const front = frontOf(app, (request) => screenRequest(request, hostname), headers);
  const listening = await listenOnLoopback(front, port).catch(unexpected);
  if ("problem" in listening) {
    await app.stop();
    return listening;
  }

  let askToStop = (): void => {};
  const asked = new Promise<null>((resolve) => {
    askToStop = () => resolve(null);
  });
  enclosure.signal?.addEventListener("abort", askToStop);
  if (enclosure.signal?.aborted) askToStop();
  const ended = Promise.race([asked, app.ended]).then(async (run) => {
    enclosure.signal?.removeEventListener("abort", askToStop);
    listening.close();
    await app.stop();
    return run?.ending === "exited" ? "Your app stopped by itself." : "The preview was closed.";
  });
  const stop = async (): Promise<void> => {
    askToStop();
    await ended;
  };
  return ok({ url: `http://${hostname}:${listening.port}/`, ended, stop });
}
