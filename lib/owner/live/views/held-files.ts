import { type HeldBack, isAllowed } from "../../../domain/live/held-back";
import type { Release } from "../../../domain/live/release";
import type { Project } from "../../../domain/projects/project";
import { gitVersion } from "../../../git/version";
import { isSamePlace } from "../../../release/hosts";
import { chooseFiles } from "../../../release/online/choose-files";
import type { Audience } from "../../../release/online/find-private";
import { listServedFolders } from "../../../store/live/served-folders";
import { whenWords } from "../../when-words";

/** `leave` is whether the owner has said that it may go, and null where they cannot say so. */
export type HeldView = Pick<HeldBack, "path" | "why"> & { leave: boolean | null };
export type ReplacedView = { id: string; when: string; paths: string[] };

export function viewHeld(files: HeldBack[], { plan }: Release, { live: { publishing } }: Project): HeldView[] {
  const allowed = publishing && isSamePlace(publishing, plan) ? publishing.allowed : null;
  return files.map((file) => ({
    path: file.path,
    why: file.why,
    leave: allowed && file.marks.length > 0 ? isAllowed(file, allowed) : null,
  }));
}

export async function viewReplaced(projectId: string): Promise<ReplacedView[]> {
  const folders = await listServedFolders({ projectId });
  return folders.flatMap(({ replaced }) =>
    replaced.map(({ id, at, paths }) => ({ id, when: whenWords(new Date(at)), paths })),
  );
}

let remembered: { key: string; files: HeldBack[] } | undefined;

/** The private files of a saved version. Its page is drawn again on each live update, and a commit never changes. */
export async function privateFilesIn(
  { folder, live }: Project,
  commit: string,
  audience: Audience,
): Promise<HeldBack[]> {
  const allowed = live.publishing?.allowed ?? [];
  const key = JSON.stringify([folder, commit, audience, allowed]);
  if (remembered?.key === key) return remembered.files;
  const { heldBack } = await chooseFiles(await gitVersion(folder, commit), audience, allowed);
  const files = heldBack.filter(({ why }) => why !== "link");
  remembered = { key, files };
  return files;
}
