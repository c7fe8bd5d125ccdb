import { rm } from "node:fs/promises";
import path from "node:path";
import { fail, type Result } from "../../../domain/problem";
import { listServedFolders, replacedCopies } from "../../../store/live/served-folders";
import { changeServedFolder, unreadableFolder } from "./change-served-folder";
import { digestOf, survey } from "./survey";
import { takeBack } from "./swap";

/** Puts the files that one change replaced back where they were. They are then no longer ours. */
export async function putBack(folder: string, id: string): Promise<Result> {
  try {
    await takeBack(folder);
    const [before] = await listServedFolders({ path: folder });
    const paths = before?.replaced.find((each) => each.id === id)?.paths;
    if (!before || !paths) return fail("Those files are back already.", "Have a look at your site.");
    const [source, incoming] = [replacedCopies(id), new Map<string, string>()];
    for (const file of paths) incoming.set(file, await digestOf(path.join(source, file)));
    const found = await survey({ folder, ours: new Map(before.files), incoming, going: [] });
    const after = {
      ...before,
      files: before.files.filter(([file]) => !incoming.has(file)),
      replaced: before.replaced.filter((each) => each.id !== id),
    };
    const changed = await changeServedFolder(before, after, source, found);
    if (changed.ok) await Promise.allSettled([rm(source, { recursive: true })]);
    return changed;
  } catch (error) {
    return unreadableFolder(error);
  }
}
