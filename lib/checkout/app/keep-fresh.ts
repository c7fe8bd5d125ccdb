import type { IncomingMessage } from "node:http";
import path from "node:path";
import type { AppSettings } from "../../model/app-settings";
import { ok, type Result } from "../../model/problem";
import { registryHosts } from "../../sandbox/registry/registry-hosts";
import { withRealPaths } from "../../sandbox/run-enclosed";
import type { Enclosure } from "../../sandbox/types";
import type { Launch } from "../stacks/launch";
import type { RunningApp } from "./running-app";
import { differences, type Listing, listFiles, saveFiles } from "./saved-files";
import { startApp } from "./start-app";

export type FreshApp = {
  /** The app with its data as at the start. It is started again only if that may no longer be so. */
  take: () => Promise<Result<RunningApp>>;
  /** To be told of each request that reaches the app. */
  note: (request: IncomingMessage) => void;
  /** What the app was refused as it started, and since it was last taken. */
  refusedHosts: () => string[];
  /** Ends the app, and leaves the files as they were found. */
  close: () => Promise<void>;
};

/** `store` is a private folder for the saved files. */
export function keepFresh(enclosure: Enclosure, launch: Launch, settings: AppSettings, store: string): FreshApp {
  const runsCode = launch.kind !== "static" || Boolean(settings.seed);
  let current: { app: RunningApp; files: Listing; refusedAtStart: string[]; stale: boolean } | undefined;
  let putBack: (() => Promise<void>) | undefined;
  let refused = new Set<string>();

  const dataFolders = async (): Promise<string[]> => {
    if (!runsCode) return [];
    const { folder, scratch } = await withRealPaths(enclosure);
    return [folder, path.join(scratch, "home"), path.join(scratch, "tmp")];
  };
  const close = async (): Promise<void> => {
    await current?.app.stop();
    current = undefined;
    await putBack?.();
  };
  const take = async (): Promise<Result<RunningApp>> => {
    const folders = await dataFolders();
    if (current && !current.stale && differences(current.files, await listFiles(folders)).length === 0) {
      refused = new Set(current.refusedAtStart);
      return ok(current.app);
    }
    await close();
    putBack ??= await saveFiles(folders, store);
    refused = new Set();
    // Next.js asks a registry whether it is up to date. That is no need of the app's, and cannot be allowed.
    const unlisted = launch.kind === "next" ? await registryHosts() : new Set();
    const onRefused = (host: string): void => {
      if (refused.size < 20 && !unlisted.has(host)) refused.add(host);
    };
    const started = await startApp(enclosure, launch, settings, { onRefused });
    if (!started.ok) return started;
    const run = { app: started.value, files: await listFiles(folders), refusedAtStart: [...refused], stale: false };
    void run.app.ended.then(() => Object.assign(run, { stale: true }));
    current = run;
    return started;
  };
  const note = (request: IncomingMessage): void => {
    if (current && mayChangeMemory(launch, request)) current.stale = true;
  };
  return { take, note, refusedHosts: () => [...refused], close };
}

/**
 * A hand-written server may change what it remembers on any request, such as a link to /add, and is quick to start.
 * A development server is slow to start, and is trusted to change nothing when it only shows pages.
 */
function mayChangeMemory({ kind }: Launch, { method, url = "", headers }: IncomingMessage): boolean {
  if (kind === "static") return false;
  if (kind !== "vite" && kind !== "next" && kind !== "bundler") return true;
  if (/^\/(_next\/|__nextjs)/.test(url) || headers["sec-websocket-protocol"]?.startsWith("vite-")) return false;
  return (method !== "GET" && method !== "HEAD") || url.startsWith("/api/") || headers.upgrade !== undefined;
}
