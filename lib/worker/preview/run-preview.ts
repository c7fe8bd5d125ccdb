import { mkdir, realpath } from "node:fs/promises";
import { getReady } from "../../check-up/look/get-ready";
import { mayRun } from "../../check-up/look/may-run";
import { openCheckout } from "../../checkout/open-checkout";
import { orderFor } from "../../checkout/order-for";
import { removeFolder } from "../../checkout/with-throw-away-folder";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import type { Preview, PreviewPhase } from "../../domain/projects/preview";
import type { Project } from "../../domain/projects/project";
import { inHome } from "../../store/paths";
import { advancePreview, listRunningPreviews, stopPreview } from "../../store/projects/previews";
import { getProject } from "../../store/projects/projects";
import { keepSaving } from "./keep-saving";
import { startWithData } from "./start-with-data";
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
  const confined = await mayRun(project);
  if (!confined.ok) return confined;
  await mkdir(root, { recursive: true });
  const order = orderFor(project, await realpath(root), confined.value);
  // A live copy is not cut short, since what the owner entered must first be read from it.
  const starting = new AbortController();
  const cutShort = (): void => starting.abort();
  signal.addEventListener("abort", cutShort);
  if (signal.aborted) cutShort();
  const checkout = openCheckout(order, { signal: starting.signal, onInstallService: () => onPhase("services") });
  try {
    const { commit, goalId } = preview;
    const ready = await getReady(checkout, {
      folder: project.folder,
      commit,
      isVetted: goalId !== null,
      signal,
      onPhase,
    });
    if (!ready.ok) return ready;
    await onPhase("start");
    const started = await startWithData(checkout, preview, project);
    if (!started.ok) return ready.value.failedBuild ?? started;
    const { url, facts } = started.value;
    const until = Date.now() + limits.previewMinutes * 60_000;
    signal.removeEventListener("abort", cutShort);
    await advancePreview(preview, { state: { kind: "live", pid, url, until }, facts });
    const why = await keepSaving(checkout, preview, facts, signal);
    return why === null ? ok() : fail(why, "Try again. If it stops at the same place, ask the builder to fix that.");
  } finally {
    await checkout.close();
  }
}
