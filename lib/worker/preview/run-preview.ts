import { existsSync } from "node:fs";
import { mkdir, realpath, rm } from "node:fs/promises";
import { startPreview } from "../../checkout/preview/start-preview";
import { limits } from "../../model/limits";
import type { Preview, PreviewPhase } from "../../model/preview";
import { fail, ok, type Result, unexpected } from "../../model/problem";
import type { Project } from "../../model/project";
import { runTrusted } from "../../sandbox/run-trusted";
import { inHome } from "../../store/paths";
import { advancePreview, listRunningPreviews, stopPreview } from "../../store/previews";
import { getProject } from "../../store/projects";
import { prepareCopy } from "./prepare-copy";
import { untilUnwanted } from "./until-unwanted";

const underWay = new Set<Promise<unknown>>();

/** Lasts as long as the copy does. Jobs run side by side, so it holds none up. */
export async function runPreview(run: string, shutdown: AbortSignal): Promise<Result> {
  const preview = (await listRunningPreviews()).find((each) => each.run === run);
  if (!preview) return ok();
  const life = live(preview, await getProject(preview.projectId), shutdown);
  underWay.add(life);
  return ok(await life.finally(() => underWay.delete(life)));
}

export function previewsEnded(): Promise<unknown> {
  return Promise.allSettled(underWay);
}

/** For a worker that is starting. The last one's process id may be in use again, so its rows are not left to that test. */
export async function clearDeadPreviews(): Promise<void> {
  for (const preview of await listRunningPreviews())
    if ("pid" in preview.state && preview.state.pid !== null) await stopPreview(preview, "shut-down");
  await removeFolder(inHome("previews"));
}

async function live(preview: Preview, project: Project, shutdown: AbortSignal): Promise<void> {
  const over = new AbortController();
  const signal = AbortSignal.any([shutdown, over.signal]);
  const watching = untilUnwanted(preview, project, signal)
    .then(ok, unexpected)
    .finally(() => over.abort());
  const root = inHome("previews", preview.run);
  const served = await serve(preview, project, root, signal).catch(unexpected);
  const wasStopped = signal.aborted;
  over.abort();
  const outcome = wasStopped ? await watching : served;
  // Neither writes over a stop that is on record.
  if (outcome.ok) await stopPreview(preview, "shut-down");
  else await advancePreview(preview, { state: { kind: "failed", problem: outcome.problem } });
  await removeFolder(root);
}

/** Comes back only when nothing of the app is running. */
async function serve(preview: Preview, project: Project, root: string, signal: AbortSignal): Promise<Result> {
  const { pid } = process;
  const onPhase = (phase: PreviewPhase): Promise<boolean> =>
    advancePreview(preview, { state: { kind: "starting", pid, phase } });
  await onPhase("copy");
  await mkdir(root, { recursive: true });
  const copy = await prepareCopy({ preview, project, root: await realpath(root), signal, onPhase });
  if (!copy.ok) return copy;
  await onPhase("start");
  const started = await startPreview(copy.value, project.appSettings);
  if (!started.ok) return started;
  const { url, ended, stop } = started.value;
  try {
    await advancePreview(preview, {
      state: { kind: "live", pid, url, until: Date.now() + limits.previewMinutes * 60_000 },
    });
    return fail(await ended, "Try again. If it stops at the same place, ask the builder to fix that.");
  } finally {
    await stop();
  }
}

/** A project's commands may have locked parts of it. */
async function removeFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  await runTrusted("chmod", ["-R", "u+rwX", folder]);
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
