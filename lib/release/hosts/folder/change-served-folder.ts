import { rm } from "node:fs/promises";
import path from "node:path";
import type { ServedFolder } from "../../../domain/live/served-folder";
import { fail, ok, type Result } from "../../../domain/problem";
import { newId } from "../../../store/database/rows";
import { replacedCopies } from "../../../store/live/served-folders";
import type { FolderSurvey } from "./survey";
import { copyAsItIs, swapIn, takeBack } from "./swap";

const whatToDo = "Check that the folder is there, that it has room, and that you may write to it. Then try again.";
export const halfChanged = "We could not finish changing the folder, nor put it back. Part of it is new.";

/** Makes the change that was surveyed, all or nothing. What it replaces of someone else's is first copied to the home. */
export async function changeServedFolder(
  before: ServedFolder,
  after: ServedFolder,
  source: string,
  found: FolderSurvey,
): Promise<Result> {
  const kept = { id: newId(), at: Date.now(), paths: [...found.theirs.keys()] };
  try {
    for (const file of kept.paths)
      await copyAsItIs(path.join(before.path, file), path.join(replacedCopies(kept.id), file));
    const replaced = kept.paths.length > 0 ? [...after.replaced, kept] : after.replaced;
    return ok(await swapIn(before, { ...after, replaced }, source, found));
  } catch (error) {
    const isBack = await takeBack(before.path).then(
      () => true,
      () => false,
    );
    if (isBack) await Promise.allSettled([rm(replacedCopies(kept.id), { recursive: true, force: true })]);
    return fail(isBack ? "We could not write to the folder. It is as it was." : halfChanged, whatToDo, {
      details: String(error),
    });
  }
}

/** For whatever stops us before anything is written. */
export function unreadableFolder(error: unknown): Result<never> {
  return fail("We could not work in the folder that your server shows.", whatToDo, { details: String(error) });
}
