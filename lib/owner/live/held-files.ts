import type { AuditPayload } from "../../domain/audit";
import { type HeldBack, inOrderOfRisk } from "../../domain/live/held-back";
import { isUnderWay } from "../../domain/live/release";
import { fail, type Result } from "../../domain/problem";
import { isSamePlace } from "../../release/hosts";
import { halfChanged } from "../../release/hosts/folder/change-served-folder";
import { putBack } from "../../release/hosts/folder/put-back";
import { changeRelease, findRelease, latestRelease } from "../../store/live/releases";
import { listServedFolders } from "../../store/live/served-folders";
import { findProject } from "../../store/projects/projects";
import { changeSettings } from "../projects/change-project-settings";

const outOfDate = fail("Things have changed since you opened this page.", "Have a look at where they are now.");

/** The owner's leave for a file that a release named, as it was then. With no `path`, for all that lie in the served folder. */
export async function allowFile(releaseId: string, path: string | null): Promise<Result> {
  const release = await findRelease(releaseId);
  const publishing = release && (await findProject({ id: release.projectId }))?.live.publishing;
  if (!release || !publishing || !isSamePlace(publishing, release.plan)) return outOfDate;
  const { heldBack, stoppedBy } = release.progress;
  const files = [...stoppedBy, ...heldBack].filter((file) =>
    file.why === "theirs" ? path === null : file.path === path,
  );
  if (files.length === 0 || files.some(({ marks }) => marks.length === 0)) return outOfDate;
  const payload: AuditPayload = path === null ? { mayReplace: files.length } : { mayGoOnline: path };
  return changeAllowed(release.projectId, payload, (allowed) => inOrderOfRisk([...allowed, ...files]));
}

export function holdBackAgain(projectId: string, path: string): Promise<Result> {
  return changeAllowed(projectId, { holdBack: path }, (allowed) => allowed.filter((file) => file.path !== path));
}

/** Gives the served folder back the files that one release replaced. */
export async function putBackReplaced(projectId: string, id: string): Promise<Result> {
  const folder = (await listServedFolders({ projectId })).find(({ replaced }) =>
    replaced.some((each) => each.id === id),
  );
  const latest = await latestRelease(projectId);
  if (!folder) return outOfDate;
  if (latest && isUnderWay(latest)) return fail("Your app is being published now.", "Wait until that has ended.");
  // First, so that a crash cannot leave us saying that the site is ours.
  if (latest) await changeRelease(latest.id, { progress: { superseded: true } });
  const back = await putBack(folder.path, id);
  const isAsItWas = !back.ok && back.problem.cause !== halfChanged;
  if (latest && isAsItWas) await changeRelease(latest.id, { progress: { superseded: latest.progress.superseded } });
  if (!back.ok) return back;
  return changeAllowed(projectId, { putBackIn: folder.path }, (allowed) =>
    allowed.filter(({ why }) => why !== "theirs"),
  );
}

function changeAllowed(
  projectId: string,
  payload: AuditPayload,
  change: (allowed: HeldBack[]) => HeldBack[],
): Promise<Result> {
  return changeSettings(projectId, payload, ({ live }) => ({
    live: { ...live, publishing: live.publishing && { ...live.publishing, allowed: change(live.publishing.allowed) } },
  }));
}
