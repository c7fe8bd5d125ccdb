import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { goodCommitOf, type Release, sentCommitOf } from "../domain/live/release";
import type { Project } from "../domain/projects/project";
import { removeCopy, unlinkCopy } from "../git/copies/working-copy";
import { type WorkingCopy, workingCopyAt } from "../store/home/copy-folders";
import { listReleases } from "../store/live/releases";
import { inHome } from "../store/paths";
import { hostOf } from "./hosts";

export function releaseFolder(releaseId: string): string {
  return inHome("releases", releaseId);
}

export function releaseCopy(releaseId: string): WorkingCopy {
  return workingCopyAt(path.join(releaseFolder(releaseId), "checkout"));
}

/** Holds exactly what goes online, for a host that is handed files. */
export function siteFolder(releaseId: string): string {
  return path.join(releaseFolder(releaseId), "site");
}

/** Copies of the media that went with it from outside git. */
export function mediaFolder(releaseId: string): string {
  return path.join(releaseFolder(releaseId), "media");
}

export function signsFile(releaseId: string): string {
  return path.join(releaseFolder(releaseId), "signs.json");
}

/**
 * Once a release has ended. The owner's own command may have left a server running in the checkout, so that stays until a
 * later release is live. The signs stay while the site may yet come to show them, and the media while a rollback could need it.
 */
export async function clearAway(project: Project, release: Release): Promise<void> {
  const { id, plan, ending } = release;
  const wasSent = sentCommitOf(release) !== null;
  const mayBeInUse = hostOf(plan).takes === "checkout" && wasSent;
  await (mayBeInUse ? unlinkCopy : removeCopy)(project.folder, releaseCopy(id));
  await removeAllBut(id, [
    mayBeInUse && releaseCopy(id).root,
    ending === "not-shown" && signsFile(id),
    wasSent && mediaFolder(id),
  ]);
  for (const each of goodCommitOf(release) ? await listReleases({ projectId: project.id, url: plan.url }) : []) {
    const isWayBack = ending === "kept" && plan.goBackTo !== null && goodCommitOf(each) === plan.goBackTo;
    if (each.id !== id && each.state === "ended") await removeAllBut(each.id, [isWayBack && mediaFolder(each.id)]);
  }
}

async function removeAllBut(releaseId: string, kept: (string | false)[]): Promise<void> {
  const folder = releaseFolder(releaseId);
  const inside = (await readdir(folder).catch(() => [])).map((name) => path.join(folder, name));
  const going = inside.filter((each) => !kept.includes(each));
  for (const each of going.length === inside.length ? [folder] : going)
    await rm(each, { recursive: true, force: true });
}
