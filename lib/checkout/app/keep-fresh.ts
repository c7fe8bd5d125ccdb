import type { IncomingMessage } from "node:http";
import path from "node:path";
import { ok, type Result } from "../../domain/problem";
import type { AppSpec, Part } from "../../domain/projects/app-spec";
import { cappedOutput } from "../../sandbox/process/capped-output";
import { registryHosts } from "../../sandbox/registry/registry-hosts";
import { withRealPaths } from "../../sandbox/run-in-sandbox";
import { excerpt } from "../commands/output/excerpt";
import { standInOf } from "../services/known";
import { traitsOf } from "../stacks/known";
import type { AppOrder, RunningApp } from "./running-app";
import { differences, type FileStamps, listFiles, saveFiles } from "./saved-files";
import { startApp } from "./start-app";

export type FreshApp = {
  /** The app with its data as at the start. It is started again only if that may no longer be so. */
  take: () => Promise<Result<RunningApp>>;
  /** To be told of each request that reaches a part. */
  note: (part: Part, request: IncomingMessage) => void;
  /** What the app was refused as it started, and since it was last taken. */
  refusedHosts: () => string[];
  /** What it has printed of its troubles since it was last taken. */
  serverLog: () => string;
  /** Ends the app, leaves the files as they were found, and gives what the app printed. */
  close: () => Promise<string>;
};

/** `store` is a private folder for the saved files. */
export function keepFresh(order: AppOrder, store: string): FreshApp {
  const { sandbox, spec, services } = order;
  const seed = order.seed || spec.sample.command;
  const runsCode = spec.parts.some(({ start }) => start && start.kind !== "files") || Boolean(seed);
  let current: { app: RunningApp; files: FileStamps; refusedAtStart: string[]; stale: boolean } | undefined;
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
    await putFilesBack?.();
    return log;
  };
  const putDataBack = async (): Promise<Result<{ wasChanged: boolean }>> =>
    services?.putBack() ?? ok({ wasChanged: false });

  const take = async (): Promise<Result<RunningApp>> => {
    const folders = await dataFolders();
    if (current && !current.stale && differences(current.files, await listFiles(folders)).length === 0) {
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
    putFilesBack ??= await saveFiles(folders, store);
    refused = new Set();
    const unlisted = spec.parts.some((part) => traitsOf(part).asksForUpdates) ? await registryHosts() : new Set();
    const onRefused = (host: string): void => {
      if (refused.size < 20 && !unlisted.has(host)) refused.add(host);
    };
    const started = await startApp(order, { onRefused, onOutput: (chunk) => printed.add(chunk) });
    printed = cappedOutput();
    if (!started.ok) return started;
    const run = { app: started.value, files: await listFiles(folders), refusedAtStart: [...refused], stale: false };
    void run.app.ended.then(() => Object.assign(run, { stale: true }));
    current = run;
    return started;
  };
  const note: FreshApp["note"] = (part, request) => {
    if (current && mayChangeMemory(part, request)) current.stale = true;
  };
  return { take, note, refusedHosts: () => [...refused], serverLog: () => excerpt(printed.text()), close };
}

/** Putting a database back ends its connections, which few apps outlive. Supabase's clients hold none. */
function holdsConnections({ services, settings }: AppSpec): boolean {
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
