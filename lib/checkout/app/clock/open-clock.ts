import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fail, ok, type Result } from "../../../domain/problem";
import type { Part } from "../../../domain/projects/app-spec";
import { withPreload, withPythonPreload } from "../../../sandbox/environment/with-preload";
import type { ServerOptions } from "../../../sandbox/server/start-server";
import type { AppOrder, RunningApp } from "../running-app";

export type AppClock = {
  /** What the app must be started with. */
  forStart: () => Promise<Pick<ServerOptions, "env" | "readable">>;
  set: (offsetMs: number, app: RunningApp) => Promise<Result>;
  reset: () => Promise<void>;
};

/** Twice as long as the app's processes go without reading the file. */
const settleMs = 20;
const startsPython = /\b(python[\d.]*|flask|[ug]\w*corn|streamlit)\b/;

/** The app's processes read how far ahead they are from a file in `folder`, which they cannot write. */
export function openClock({ sandbox, spec, services }: AppOrder, folder: string): AppClock {
  const [file, marks] = [path.join(folder, "offset"), path.join(sandbox.scratch, "clock")];
  let isSet = false;

  const write = async (offsetMs: number): Promise<void> => {
    await mkdir(folder, { recursive: true });
    await writeFile(`${file}.new`, String(offsetMs));
    await rename(`${file}.new`, file);
  };
  const move = async (offsetMs: number): Promise<Result> => {
    isSet = offsetMs !== 0;
    const [moved] = await Promise.all([services?.setClock(offsetMs), write(offsetMs).then(() => delay(settleMs))]);
    return moved ?? ok();
  };
  return {
    forStart: async () => {
      await Promise.all([isSet || write(0), rm(marks, { recursive: true, force: true })]);
      // The browser has this computer's zone, which the sandbox would otherwise hide.
      const env = { TZ: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC" };
      const own = { ...env, WHEELHOUSE_CLOCK: file, WHEELHOUSE_CLOCK_MARKS: marks };
      return { env: withPythonPreload(withPreload(own, "clock")), readable: [folder] };
    },
    set: async (offsetMs, app) => {
      const marked = await readdir(marks).catch(() => []);
      if (spec.parts.every((part) => followsClock(part, app, marked))) return move(offsetMs);
      const cause = "We cannot set the clock of this app’s server. That works only for Node.js and Python.";
      return fail(cause, "Check it with a test instead.");
    },
    reset: async () => {
      if (isSet) await move(0);
    },
  };
}

/** `marked` holds the ports of the Node.js programs that have our clock, and "python" if one in Python has. */
function followsClock(part: Part, { parts }: RunningApp, marked: string[]): boolean {
  const { start, language } = part;
  if (!start || start.kind === "files") return true;
  if (language === "python" || startsPython.test(start.command)) return marked.includes("python");
  return [...parts].some(([port, owner]) => owner === part && marked.includes(String(port)));
}
