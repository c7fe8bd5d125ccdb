import { isUnderWay } from "../../domain/live/release";
import { ok, type Result } from "../../domain/problem";
import { observeLog } from "../../release/observe/observe-log";
import { observeSite } from "../../release/observe/observe-site";
import { readLookout, updateLookout } from "../../store/live/lookouts";
import { latestRelease } from "../../store/live/releases";
import { findProject } from "../../store/projects/projects";
import { answerProblems } from "../run-triggers";

const looks = new Map<string, Promise<Result>>();

/** Observes the live site and its log. A look that is asked for during another shares it. */
export function lookAtSite(projectId: string, shutdown: AbortSignal): Promise<Result> {
  const look = looks.get(projectId) ?? lookNow(projectId, shutdown).finally(() => looks.delete(projectId));
  looks.set(projectId, look);
  return look;
}

async function lookNow(projectId: string, shutdown: AbortSignal): Promise<Result> {
  const [project, release] = await Promise.all([findProject({ id: projectId }), latestRelease(projectId)]);
  // A release is watching already, and what it finds may be gone in a minute.
  if (!project || (release && isUnderWay(release))) return ok();
  await observeSite(project, shutdown);
  const read = await observeLog(project);
  const figures = project.live.url ? ((await readLookout(projectId)).look?.figures ?? null) : null;
  await updateLookout(projectId, { look: { at: Date.now(), figures, logProblem: read.ok ? null : read.problem } });
  return ok(await answerProblems(projectId));
}
