import type { AppSettings } from "../../model/app-settings";
import { ok, type Result } from "../../model/problem";
import { quoted } from "../../sandbox/quoted";
import { runConfined } from "../../sandbox/run-confined";
import { startServer } from "../../sandbox/server/start-server";
import type { Enclosure } from "../../sandbox/types";
import type { Launch } from "../stacks/launch";
import { findFrontPage } from "./find-front-page";
import { didNotStart, seedFailed, wasStopped } from "./problems";
import { relayTo } from "./relay";
import type { RunningApp } from "./running-app";
import { serveFiles } from "./serve-files";

export type StartOptions = { onRefused?: (host: string) => void; patienceMs?: number };

/** Fills the copy with test data, starts the app, and waits until it shows a page. */
export async function startApp(
  enclosure: Enclosure,
  launch: Launch,
  { seed, variables }: AppSettings,
  { onRefused = () => {}, patienceMs = 120_000 }: StartOptions = {},
): Promise<Result<RunningApp>> {
  // They take effect only inside: one such as LD_PRELOAD must not steer the program that makes the sandbox.
  const exports = Object.entries(variables).map(([name, value]) => `export ${quoted(`${name}=${value}`)}`);
  const env = { WHEELHOUSE_VARIABLES: exports.join("\n"), BROWSER: "none" };
  const withVariables = (command: string): string => `eval "$WHEELHOUSE_VARIABLES"; ${command}`;

  if (seed?.trim()) {
    const run = await runConfined(enclosure, withVariables(seed), { env, timeoutMs: patienceMs });
    if (run.exitCode !== 0) return seedFailed(seed, run);
  }
  if (enclosure.signal?.aborted) return wasStopped();
  if (launch.kind === "static") return ok(serveFiles({ folder: enclosure.folder, ...launch }));

  const refusedHosts = new Set<string>();
  const server = startServer(enclosure, withVariables(launch.command), {
    env,
    onRefused: (host) => {
      if (refusedHosts.size < 20) refusedHosts.add(host);
      onRefused(host);
    },
  });
  const over = new AbortController();
  void server.ended.then(() => over.abort());
  const timer = setTimeout(server.stop, patienceMs);
  const address = await findFrontPage(server, over.signal);
  clearTimeout(timer);
  if (address) return ok(relayTo(server, address));
  if (enclosure.signal?.aborted) return wasStopped();
  return didNotStart(launch.command, { ...(await server.ended), refusedHosts: [...refusedHosts] });
}
