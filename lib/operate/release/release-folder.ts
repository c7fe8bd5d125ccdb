import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../model/project";
import { type Release, sentCommitOf } from "../../model/release";
import { inHome } from "../../store/paths";
import { listReleases } from "../../store/releases";
import { removeCopy, unlinkCopy, type WorkingCopy, workingCopyAt } from "../../workspace/working-copy";
import { hosts } from "./hosts";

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

export function signsFile(releaseId: string): string {
  return path.join(releaseFolder(releaseId), "signs.json");
}

/**
 * Once a release has ended. The owner's own command may have left a server running in the checkout, so that stays until a
 * later release is live. The signs stay while the site may yet come to show them.
 */
export async function clearAway(project: Project, release: Release): Promise<void> {
  const { id, plan, ending } = release;
  const mayBeInUse = hosts[plan.host].takes === "checkout" && sentCommitOf(release) !== null;
  await (mayBeInUse ? unlinkCopy : removeCopy)(project.folder, releaseCopy(id));
  const kept = [mayBeInUse && releaseCopy(id).root, ending === "not-shown" && signsFile(id)].filter(Boolean);
  const inside = (await readdir(releaseFolder(id)).catch(() => [])).map((name) => path.join(releaseFolder(id), name));
  const earlier = ending === "kept" || ending === "rolled-back" ? await listReleases({ projectId: project.id }) : [];
  const going = [
    ...(kept.length > 0 ? inside.filter((each) => !kept.includes(each)) : [releaseFolder(id)]),
    ...earlier
      .filter((each) => each.id !== id && each.state === "ended" && each.plan.url === plan.url)
      .map((each) => releaseFolder(each.id)),
  ];
  for (const each of going) await rm(each, { recursive: true, force: true });
}
