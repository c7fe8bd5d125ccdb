import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { type HeldBack, isAllowed } from "../../../domain/live/held-back";
import type { ServedFolder } from "../../../domain/live/served-folder";
import { fail, ok, type Result } from "../../../domain/problem";
import { isWithin } from "../../../sandbox/is-within";
import { listReleases } from "../../../store/live/releases";
import { listServedFolders } from "../../../store/live/served-folders";
import { markOf } from "../../online/find-private";
import { diskVersion } from "../../online/read-files";
import { changeServedFolder, unreadableFolder } from "./change-served-folder";
import { checkServedFolder } from "./check-served-folder";
import { digestOf, type FolderSurvey, survey } from "./survey";
import { takeBack } from "./swap";

/** `site` holds exactly what is to be served. */
export type FolderOrder = { projectId: string; site: string; to: string; allowed: HeldBack[] };
type Planned = { before: ServedFolder; after: ServedFolder; found: FolderSurvey; inTheWay: HeldBack[] };

export const theirsInTheWay = fail(
  "The folder holds files that we did not put there, and your app would replace them.",
  "Let us replace them, or choose another folder.",
);

/** All or nothing. After a crash it is simply run again. */
export async function publishToFolder(order: FolderOrder): Promise<Result> {
  const planned = await planFolder(order);
  if (!planned.ok) return planned;
  const { before, after, found, inTheWay } = planned.value;
  return inTheWay.length > 0 ? theirsInTheWay : changeServedFolder(before, after, order.site, found);
}

export async function planFolder({ projectId, site, to, allowed }: FolderOrder): Promise<Result<Planned>> {
  const usable = await checkServedFolder(to, projectId);
  if (!usable.ok) return usable;
  try {
    // A disk that is not plugged in must not be made afresh as an empty folder.
    await stat(to);
    await takeBack(to);
    const [recorded] = await listServedFolders({ path: to });
    const before = recorded ?? {
      path: to,
      projectId,
      files: await listedThere(projectId, to),
      replaced: [],
      swap: null,
    };
    const [ours, incoming] = [new Map(before.files), new Map<string, string>()];
    for (const file of (await diskVersion(site)).files.keys())
      incoming.set(file, await digestOf(path.join(site, file)));
    const found = await survey({
      folder: to,
      ours,
      incoming,
      going: [...ours.keys()].filter((file) => !incoming.has(file)),
    });

    // A file of theirs that we only happen to match stays theirs.
    const written = new Set(found.written);
    const files = [...incoming].filter(([file]) => written.has(file) || ours.has(file));
    const inTheWay = [...found.theirs]
      .map(([file, digest]): HeldBack => ({ path: file, why: "theirs", marks: [markOf("theirs", file, digest)] }))
      .filter((file) => !isAllowed(file, allowed));
    return ok({ before, after: { ...before, files }, found, inTheWay });
  } catch (error) {
    return unreadableFolder(error);
  }
}

/** 0.1.0 kept its list in the folder, where anyone could fetch it. The list itself goes with the next release. */
async function listedThere(projectId: string, to: string): Promise<ServedFolder["files"]> {
  const list = ".wheelhouse-files";
  const text = await readFile(path.join(to, list), "utf8").catch(() => null);
  const wasOurs =
    text &&
    (await listReleases({ projectId })).some(({ plan, progress }) => plan.answers.to === to && progress.published);
  if (!wasOurs) return [];
  const files = z.array(z.string()).parse(JSON.parse(text));
  return [...files, list].filter((file) => isWithin(to, path.join(to, file))).map((file) => [file, ""]);
}
