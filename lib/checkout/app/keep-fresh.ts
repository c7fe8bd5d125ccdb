import type { IncomingMessage } from "node:http";
import path from "node:path";
import { ok, type Result, unexpected } from "../../domain/problem";
import type { AppSpec, Part } from "../../domain/projects/app-spec";
import { cappedOutput } from "../../sandbox/process/capped-output";
import { registryHosts } from "../../sandbox/registry/registry-hosts";
import { withRealPaths } from "../../sandbox/run-in-sandbox";
import { excerpt } from "../commands/output/excerpt";
import { standInOf } from "../services/known";
import { traitsOf } from "../stacks/known";
import { openClock } from "./clock/open-clock";
import { wasStopped } from "./problems";
import { type AppOrder, type RunningApp, withoutSeed } from "./running-app";
import { differences, type FileStamps, listFiles, saveFiles } from "./saved-files";
import { startApp } from "./start-app";

export type FreshApp = {
  /** The app with its data as at the start. It is started again only if that may no longer be so. */
  take: () => Promise<Result<RunningApp>>;
  /** The one that is running now. */
  running: () => RunningApp | undefined;
  /** Stops it and starts it on the data that it has. `between` may change that data. */
  restart: (between?: () => Promise<Result>) => Promise<Result>;
  /** Since it was last taken. */
  wasRestarted: () => boolean;
  hasChangedFiles: () => Promise<boolean>;
  /** No request since its last start can have changed its memory. */
  isAllStored: () => boolean;
  dataFolders: () => Promise<string[]>;
  /** Until it is next taken. */
  setClock: (offsetMs: number) => Promise<Result>;
  resetClock: () => Promise<void>;
  /** To be told of each request that reaches a part. */
  note: (part: Part, request: IncomingMessage) => void;
  /** What the app was refused as it started, and since it was last taken. */
  refusedHosts: () => string[];
  /** What it has printed of its troubles since it was last taken. */
  serverLog: () => string;
  /** Ends the app, leaves the files as they were found, and gives what the app printed. */
  close: () => Promise<string>;
};

type Run = { app: RunningApp; files: FileStamps; refusedAtStart: string[]; stale: boolean; isRestart: boolean };

/** `store` is a private folder for the saved files. */
export function keepFresh(order: AppOrder, store: string): FreshApp {
  const { sandbox, spec, services } = order;
  const seed = order.seed || spec.sample.command;
  const runsCode = spec.parts.some(({ start }) => start && start.kind !== "files") || Boolean(seed);
  const clock = openClock(order, path.join(store, "clock"));
  let current: Run | undefined;
  let putFilesBack: (() => Promise<void>) | undefined;
  let refused = new Set<string>();
  let printed = cappedOutput();

  const dataFolders = async (): Promise<string[]> => {
    if (!runsCode) return [];
    const { folder, scratch } = await withRealPaths(sandbox);
    return [folder, path.join(scratch, "home"), path.join(scratch, "tmp")];
  };
  const close = async (): Promise<string> => {
    const log = (await current?.app.stop()) ?? "";
    current = undefined;
    await Promise.all([putFilesBack?.(), clock.reset()]);
    return log;
  };
  const putDataBack = async (): Promise<Result<{ wasChanged: boolean }>> =>
    services?.putBack() ?? ok({ wasChanged: false });

  const hasChangedFiles = async (): Promise<boolean> =>
    !current || differences(current.files, await listFiles(await dataFolders())).length > 0;

  const start = async (isRestart: boolean): Promise<Result<RunningApp>> => {
    const unlisted = spec.parts.some((part) => traitsOf(part).asksForUpdates) ? await registryHosts() : new Set();
    const onRefused = (host: string): void => {
      if (refused.size < 20 && !unlisted.has(host)) refused.add(host);
    };
    const options = { ...(await clock.forStart()), onRefused, onOutput: (chunk: string) => printed.add(chunk) };
    const started = await startApp(isRestart ? withoutSeed(order) : order, options);
    if (!started.ok) return started;
    const files = await listFiles(await dataFolders());
    const run = { app: started.value, files, refusedAtStart: [...refused], stale: false, isRestart };
    void run.app.ended.then(() => Object.assign(run, { stale: true }));
    current = run;
    return started;
  };
  const take = async (): Promise<Result<RunningApp>> => {
    await clock.reset();
    if (current && !current.stale && !current.isRestart && !(await hasChangedFiles())) {
      const data = await putDataBack();
      if (!data.ok) return data;
      if (!data.value.wasChanged || !(seed || holdsConnections(spec))) {
        refused = new Set(current.refusedAtStart);
        printed = cappedOutput();
        return ok(current.app);
      }
    }
    await close();
    const data = await putDataBack();
    if (!data.ok) return data;
    putFilesBack ??= await saveFiles(await dataFolders(), store);
    refused = new Set();
    const started = await start(false);
    printed = cappedOutput();
    return started;
  };
  const restart = async (between?: () => Promise<Result>): Promise<Result> => {
    // A visit that was told to stop runs on for a moment, and must not touch files that have been put back.
    if (sandbox.signal?.aborted) return wasStopped();
    await current?.app.stop();
    current = undefined;
    const changed = (await between?.()) ?? ok();
    const started = changed.ok ? await start(true) : changed;
    return started.ok ? ok() : started;
  };
  let restarting: Promise<unknown> = Promise.resolve();

  return {
    take: () => restarting.then(take),
    running: () => current?.app,
    restart: (between) => {
      const done = restart(between).catch(unexpected);
      restarting = done;
      return done;
    },
    wasRestarted: () => current?.isRestart === true,
    hasChangedFiles,
    isAllStored: () => current?.stale === false,
    dataFolders,
    setClock: async (offsetMs) => (current ? clock.set(offsetMs, current.app) : wasStopped()),
    resetClock: clock.reset,
    note: (part, request) => {
      if (current && mayChangeMemory(part, request)) current.stale = true;
    },
    refusedHosts: () => [...refused],
    serverLog: () => excerpt(printed.text()),
    close: () => restarting.then(close),
  };
}

/** Putting a database back ends its connections, which few apps outlive. Supabase's clients hold none. */
export function holdsConnections({ services, settings }: AppSpec): boolean {
  return (
    services.some((service) => standInOf(service).endsConnections) ||
    settings.some(({ source, name }) => source === "service" && !/SUPABASE/.test(name))
  );
}

/**
 * A hand-written server may change what it remembers on any request, such as a link to /add, and is quick to start.
 * A development server is slow to start, and is trusted to change nothing when it only shows pages.
 */
function mayChangeMemory({ start }: Part, { method, url = "", headers }: IncomingMessage): boolean {
  if (start?.kind !== "dev-server") return true;
  if (/^\/(_next\/|__nextjs)/.test(url) || headers["sec-websocket-protocol"]?.startsWith("vite-")) return false;
  return (method !== "GET" && method !== "HEAD") || url.startsWith("/api/") || headers.upgrade !== undefined;
}
