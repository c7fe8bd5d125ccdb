import { constants, existsSync, type Stats } from "node:fs";
import { cp, lstat, rm } from "node:fs/promises";
import path from "node:path";
import { goodCommitOf, type Release, type ReleasePlan } from "../domain/live/release";
import type { Project } from "../domain/projects/project";
import { listReleases } from "../store/live/releases";
import { findMedia, type Media } from "./online/find-media";
import { mediaFolder } from "./release-folder";

/** A copy keeps its date to the millisecond. */
const copiedWithinMs = 2;

/** The release that `plan` would go back to. */
export async function releaseBefore(projectId: string, { url, goBackTo }: ReleasePlan): Promise<Release | undefined> {
  const releases = goBackTo ? await listReleases({ projectId, url }) : [];
  return releases.find((each) => goodCommitOf(each) === goBackTo);
}

/**
 * Git cannot give back what it never held, and the live site may have the last copy of a picture. So a rollback takes the media
 * that the good release sent, and a new version falls back on that for any that has left the owner's folder.
 */
export async function mediaFor({ id, folder }: Project, plan: ReleasePlan, commit: string): Promise<Media[]> {
  const good = await releaseBefore(id, plan);
  const kept = good && existsSync(mediaFolder(good.id)) ? [mediaFolder(good.id)] : [];
  return findMedia(folder, commit, commit === plan.commit ? [folder, ...kept] : [...kept, folder]);
}

export async function keepMedia(releaseId: string, media: Media[]): Promise<void> {
  await rm(mediaFolder(releaseId), { recursive: true, force: true });
  const options = { mode: constants.COPYFILE_FICLONE, preserveTimestamps: true };
  for (const { path: file, place } of media)
    await cp(path.join(place, file), path.join(mediaFolder(releaseId), file), options);
}

/** Of the media that a release last sent, what is different in the owner's folder. */
export async function replacedMedia(folder: string, release: Release | undefined): Promise<string[]> {
  const replaced: string[] = [];
  for (const file of release?.progress.media ?? []) {
    const look = (place: string): Promise<Stats | null> => lstat(path.join(place, file)).catch(() => null);
    const [own, sent] = await Promise.all([look(folder), look(mediaFolder(release?.id ?? ""))]);
    if (own && sent && (own.size !== sent.size || Math.abs(own.mtimeMs - sent.mtimeMs) > copiedWithinMs))
      replaced.push(file);
  }
  return replaced;
}
