import type { Problem } from "../../domain/problem";
import { quitMessage, type Restart, restartSchema } from "../../owner/settings/quit";
import { type ChildService, startService } from "../../sandbox/start-service";
import { finishSwap } from "../../store/home/swap-home";
import { homeFolder, inPackage } from "../../store/paths";
import { keepRunning } from "../keep-running";
import { whenAskedToStop } from "../stop-request";

type Serving = {
  port: number;
  dev: boolean;
  /** Called again when a restarted dashboard has a new link. */
  onReady: (signInLink: string) => void;
  onStopping: () => void;
};

/** Runs dashboard and worker until a signal, the owner's Quit, or a fault that restarting does not mend. */
export async function serve(serving: Serving): Promise<Problem | null> {
  const signalled = new AbortController();
  void whenAskedToStop().then(() => signalled.abort());
  while (!signalled.signal.aborted) {
    const { problem, restart } = await serveOnce(serving, signalled.signal);
    if (problem || !restart) return problem;
    await (await import("../../owner/settings/restart")).carryOutRestart(restart);
    const whole = await finishSwap();
    if (!whole.ok) return whole.problem;
  }
  return null;
}

async function serveOnce(
  { port, dev, onReady, onStopping }: Serving,
  signalled: AbortSignal,
): Promise<{ problem: Problem | null; restart: Restart | undefined }> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  stopping.signal.addEventListener("abort", onStopping);
  signalled.addEventListener("abort", stop, { signal: stopping.signal });
  let restart: Restart | undefined;
  const onMessage = (message: unknown): void => {
    restart ??= restartSchema.safeParse(message).data;
    if (restart || message === quitMessage) stop();
  };
  // Made absolute here, since the dashboard runs in another folder.
  const env = { WHEELHOUSE_HOME: homeFolder() };

  let noteWorkerReady: (message: unknown) => void;
  const workerReady = new Promise((resolve) => {
    noteWorkerReady = resolve;
  });
  const startWorker = (): ChildService =>
    startService(inPackage("dist/worker/main.mjs"), { env, verbose: dev, onMessage: noteWorkerReady });
  const startDashboard = (): ChildService => {
    const dashboard = startService(inPackage("dist/web/server.mjs"), {
      args: [String(port)],
      env: { ...env, NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" },
      cwd: inPackage(),
      verbose: dev,
      onMessage,
    });
    void Promise.all([dashboard.ready, workerReady]).then(([link]) => stopping.signal.aborted || onReady(String(link)));
    return dashboard;
  };

  const problems = await Promise.all([
    keepRunning("dashboard", startDashboard, stopping.signal).finally(stop),
    keepRunning("background worker", startWorker, stopping.signal).finally(stop),
  ]);
  return { problem: problems.find(Boolean) ?? null, restart };
}
