import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { ok, type Result } from "../../domain/problem";
import { frontPart, type Part } from "../../domain/projects/app-spec";
import { fromTop } from "../../domain/projects/part-commands";
import { runConfined } from "../../sandbox/run-confined";
import type { Address } from "../../sandbox/server/open-channel";
import {
  type RunningServer,
  type ServerOptions,
  type ServerProgram,
  startServer,
} from "../../sandbox/server/start-server";
import { findFrontPage, mayBeInternal, pollMs } from "./find-front-page";
import { didNotStart, hasNoPages, seedFailed, stoppedByItself, wasStopped } from "./problems";
import type { AppOrder, RunningApp } from "./running-app";
import { serveFiles } from "./serve-files";

export type StartOptions = Partial<Pick<ServerOptions, "onRefused" | "onOutput" | "env" | "readable">> & {
  patienceMs?: number;
};

const env = { BROWSER: "none" };

/** Fills the copy with test data, starts all the app's parts, and waits until each listens and one shows a page. */
export async function startApp(
  { sandbox, spec, seed, takeRunning }: AppOrder,
  { onRefused = () => {}, onOutput, patienceMs = 120_000, ...more }: StartOptions = {},
): Promise<Result<RunningApp>> {
  const running = takeRunning?.();
  if (running) return ok(running);
  const front = frontPart(spec);
  if (!front?.start) return hasNoPages();
  if (spec.sample.command) {
    const { folder, command } = spec.sample.command;
    // Made-up rows must never land in a live service.
    const run = await runConfined({ ...sandbox, allowedHosts: [] }, fromTop({ folder, language: "node" }, command), {
      env,
      timeoutMs: patienceMs,
    });
    if (run.exitCode !== 0) return seedFailed(command, run);
  }
  if (seed?.trim()) {
    const run = await runConfined(sandbox, seed, { env, timeoutMs: patienceMs });
    if (run.exitCode !== 0) return seedFailed(seed, run);
  }
  if (sandbox.signal?.aborted) return wasStopped();

  const { start } = front;
  const files =
    start.kind === "files" &&
    serveFiles({ ...start, folder: sandbox.folder, root: path.join(front.folder, start.root) });
  const programs = spec.parts.flatMap(programOf);
  if (files && programs.length === 0)
    return ok({
      pages: files,
      parts: new Map(),
      connect: async () => null,
      ended: new Promise(() => {}),
      stop: async () => "",
    });

  const server = startServer(sandbox, programs, { ...more, env: { ...env, ...more.env }, onRefused, onOutput });
  const over = new AbortController();
  void server.ended.then(() => over.abort());
  const timer = setTimeout(server.stop, patienceMs);
  const frontIndex = programs.findIndex(({ part }) => part === front);
  // A page may be made from what another part says, so those come first.
  const silent = await firstSilent(
    server,
    [...programs.keys()].filter((index) => index !== frontIndex),
    over.signal,
  );
  const page = files || silent !== undefined ? null : await findFrontPage(server, frontIndex, over.signal);
  clearTimeout(timer);
  const pages = silent === undefined && (files || page?.port);
  const nameOf = (index: number): Part | null =>
    programs.length > 1 || files ? (programs[index]?.part ?? null) : null;
  if (!pages) {
    if (sandbox.signal?.aborted) return wasStopped();
    const run = await server.ended;
    const index = run.program ?? silent ?? frontIndex;
    return didNotStart(nameOf(index), programs[index]?.command ?? "", run);
  }

  const open = [...(await server.addresses()).filter((each) => !mayBeInternal(each)), ...(page ? [page] : [])];
  const byPort = new Map<number, Address>(open.map((each) => [each.port, each]));
  return ok({
    pages,
    parts: new Map(open.map(({ port, program = 0 }) => [port, programs[program]?.part ?? front])),
    connect: (port) => server.connect(byPort.get(port) ?? { host: "127.0.0.1", port }),
    ended: server.ended.then(({ program }) => stoppedByItself(nameOf(program ?? frontIndex))),
    stop: async () => (await server.stop()).output,
  });
}

function programOf(part: Part): (ServerProgram & { part: Part })[] {
  const { start } = part;
  return start && start.kind !== "files" ? [{ part, command: fromTop(part, start.command), port: start.port }] : [];
}

/** Waits until each of these programs listens. Gives one that does not, if `signal` fires first. */
async function firstSilent(
  server: RunningServer,
  programs: number[],
  signal: AbortSignal,
): Promise<number | undefined> {
  let silent = programs;
  while (silent.length > 0 && !signal.aborted) {
    const listening = (await server.addresses()).map(({ program }) => program);
    silent = silent.filter((program) => !listening.includes(program));
    if (silent.length > 0) await delay(pollMs);
  }
  return silent[0];
}
