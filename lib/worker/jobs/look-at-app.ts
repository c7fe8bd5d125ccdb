import { mkdir, realpath } from "node:fs/promises";
import { keepLook } from "../../check-up/look/keep-look";
import { mayRun } from "../../check-up/look/may-run";
import { seeApp } from "../../check-up/look/see-app";
import { orderFor } from "../../checkout/order-for";
import { removeFolder } from "../../checkout/with-throw-away-folder";
import { ok, type Result, unexpected } from "../../domain/problem";
import type { AppLook } from "../../domain/projects/first-page";
import { versionToTry } from "../../owner/try/version-to-try";
import { transact } from "../../store/database/database";
import { inHome } from "../../store/paths";
import { changeLook } from "../../store/projects/looks";
import { findProject, updateProject } from "../../store/projects/projects";

const underWay = new Map<string, { replaced: AbortController; ended: Promise<unknown> }>();

/**
 * A newer look ends the one before it, whose settings may have been taken back, and waits until its copy has gone. One that
 * a shutdown cuts short keeps its phase, and the next worker begins it again.
 */
export async function runLook(projectId: string, shutdown: AbortSignal): Promise<Result> {
  const earlier = underWay.get(projectId);
  earlier?.replaced.abort();
  const replaced = new AbortController();
  const signal = AbortSignal.any([shutdown, replaced.signal]);
  const ended = Promise.allSettled([earlier?.ended]).then(() => lookAndRecord(projectId, signal));
  underWay.set(projectId, { replaced, ended });
  return ok(await ended.finally(() => replaced.signal.aborted || underWay.delete(projectId)));
}

export function looksEnded(): Promise<unknown> {
  return Promise.allSettled([...underWay.values()].map(({ ended }) => ended));
}

/** For a worker that is starting. */
export function clearDeadLooks(): Promise<void> {
  return removeFolder(inHome("looks"));
}

async function lookAndRecord(projectId: string, signal: AbortSignal): Promise<void> {
  /** Writes nothing once a newer look, or a set-up turn, has the page. */
  const record = (write: () => Promise<unknown>): Promise<void> =>
    transact(async () => {
      if (!signal.aborted && (await findProject({ id: projectId }))?.look?.phase !== "set-up") await write();
    });
  const root = inHome("looks", projectId);
  const looked = await look(projectId, root, signal, record).catch(unexpected);
  const failure = looked.ok ? {} : { problem: looked.problem, firstPage: null, picture: null, commit: null };
  await record(() => changeLook(projectId, { ...failure, phase: null }));
  await removeFolder(root);
}

async function look(
  projectId: string,
  root: string,
  signal: AbortSignal,
  record: (write: () => Promise<unknown>) => Promise<void>,
): Promise<Result> {
  signal.throwIfAborted();
  const onPhase = (phase: AppLook["phase"]): Promise<void> => record(() => changeLook(projectId, { phase }));
  await onPhase("copy");
  const version = await versionToTry({ projectId, goalId: null });
  if (!version.ok) return version;
  const { project, commit } = version.value;
  const confined = await mayRun(project);
  if (!confined.ok) return confined;
  await mkdir(root, { recursive: true });
  const order = orderFor(project, await realpath(root), confined.value);
  const seen = await seeApp(order, { commit, signal, onPhase, onInstallService: () => onPhase("services") });
  await record(async () => {
    if (seen.found) await updateProject(projectId, { spec: seen.found });
    if (seen.look.ok) await keepLook(projectId, commit, seen.look.value);
  });
  return seen.look.ok ? ok() : seen.look;
}
