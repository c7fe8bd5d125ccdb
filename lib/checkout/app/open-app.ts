import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { borrowBrowser } from "../../browser/launch-shared";
import { openVisit } from "../../browser/proxy/open-visit";
import type { Visit } from "../../browser/visit";
import { type Failure, ok, type Result, unexpected } from "../../domain/problem";
import { frontPart } from "../../domain/projects/app-spec";
import { reachableHosts } from "../../sandbox/network/reachable-hosts";
import type { OwnSite } from "../../sandbox/network/start-proxy";
import { frontServer } from "../front/front-server";
import { routeToApp } from "../front/route-to-app";
import { appControls } from "./app-controls";
import { type FreshApp, keepFresh } from "./keep-fresh";
import { hasNoPages, wasStopped } from "./problems";
import type { AppOrder, RunningApp } from "./running-app";
import { type SavedSetUps, savedSetUps } from "./saved-set-ups";
import { watchStores } from "./watch-stores";

/** An app and a browser, each started when first needed. Visits take turns. */
export type OpenApp = {
  /** The app's data is as it was at the start, whatever earlier visits did. A failure is "could not check". */
  visit: <Value>(use: (visit: Visit) => Promise<Value>) => Promise<Result<Value>>;
  /** Ends whatever was started, puts the copy's files back, and gives what the app printed. */
  close: () => Promise<string>;
  /** In place of `close`: leaves the app running on the data of the last visit, for the caller to stop. */
  handOver: () => Promise<RunningApp | undefined>;
};

/** Browsers trust a name under `localhost` as they do https. */
const hostname = "app.localhost";

export function openApp(given: AppOrder): OpenApp {
  const over = new AbortController();
  const signal = AbortSignal.any([over.signal, ...(given.sandbox.signal ? [given.sandbox.signal] : [])]);
  const order = { ...given, sandbox: { ...given.sandbox, signal } };
  let opened: { fresh: FreshApp; setUps: SavedSetUps; store: string } | undefined;
  let failedStart: Failure | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  const visitNow = async <Seen>(look: (visit: Visit) => Promise<Seen>): Promise<Result<Seen>> => {
    if (signal.aborted) return wasStopped();
    if (failedStart) return failedStart;
    if (!frontPart(order.spec)) return hasNoPages();
    if (!opened) {
      const store = await mkdtemp(path.join(tmpdir(), "wheelhouse-"));
      const fresh = keepFresh(order, store);
      opened = { fresh, setUps: savedSetUps(order, fresh, store), store };
    }
    const { fresh, setUps } = opened;
    const [loan, app] = await Promise.all([borrowBrowser(), fresh.take().catch(unexpected)]);
    try {
      if (!loan.ok) return remember(loan);
      if (!app.ok) return remember(app);
      const hosts = await reachableHosts(order.sandbox);
      const scene = {
        site: siteOf(app.value, order, fresh),
        hosts,
        replay: order.replay,
        refusedHosts: fresh.refusedHosts,
        serverLog: fresh.serverLog,
      };
      const own = {
        watchStores: (texts: string[]) => watchStores(order, texts),
        app: appControls(order, fresh, setUps),
      };
      const opening = await openVisit({ ...scene, browser: loan.value.browser });
      return await during(opening, signal, (visit) => look({ ...visit, ...own }));
    } finally {
      if (loan.ok) loan.value.giveBack();
    }
  };
  const remember = (failure: Failure): Failure => {
    failedStart = failure;
    return failure;
  };

  return {
    visit: (look) => {
      const result = turn.then(() => visitNow(look)).catch(unexpected);
      turn = result;
      return result;
    },
    close: async () => {
      over.abort();
      await turn;
      if (!opened) return "";
      const { fresh, store } = opened;
      opened = undefined;
      return fresh.close().finally(() => rm(store, { recursive: true, force: true }));
    },
    handOver: async () => {
      await turn;
      if (!opened) return undefined;
      await opened.fresh.resetClock();
      await rm(opened.store, { recursive: true, force: true });
      return opened.fresh.running();
    },
  };
}

function siteOf(first: RunningApp, order: AppOrder, { note, running }: FreshApp): OwnSite & { hostname: string } {
  const routerFor = (app: RunningApp) => ({ app, ...routeToApp(app, order, { hostname, isProxied: true }) });
  let last = routerFor(first);
  /** A restart brings new ports. */
  const router = (): typeof last => {
    const app = running() ?? last.app;
    if (app !== last.app) last = routerFor(app);
    return last;
  };
  const server = frontServer((request) => {
    const { app, targetOf, route } = router();
    const target = targetOf(request.headers.host ?? "");
    const port = target?.kind === "port" ? target.port : app.pages;
    const part = typeof port === "number" && app.parts.get(port);
    if (part) note(part, request);
    return route(request);
  });
  return { hostname, server, answers: (host) => router().targetOf(host) !== null };
}

/** What was seen while the app was being stopped says nothing about the app. */
async function during<Seen>(
  { visit, close }: { visit: Visit; close: () => Promise<void> },
  signal: AbortSignal,
  look: (visit: Visit) => Promise<Seen>,
): Promise<Result<Seen>> {
  let stop = (): void => {};
  const stopped = new Promise<Failure>((resolve) => {
    stop = () => resolve(wasStopped());
  });
  signal.addEventListener("abort", stop);
  try {
    return signal.aborted ? wasStopped() : await Promise.race([stopped, look(visit).then((seen) => ok(seen))]);
  } finally {
    signal.removeEventListener("abort", stop);
    await close();
  }
}
