import { type Failure, fail } from "../../domain/problem";
import { quoted } from "../count";

export type FolderRefusals = {
  inTheWay: (file: string) => Failure;
  busy: () => Failure;
  joining: () => Failure;
  cannotWrite: (error: unknown) => Failure;
};

const asTheyWere = "Your files are as they were.";

/** For a change that touched no file, or was taken back and its files then read. `failed` says what was not done. */
export function folderRefusals(folder: string, failed: string): FolderRefusals {
  return {
    inTheWay: (file) =>
      fail(
        `${failed} It would replace your own unsaved edits in ${quoted(file)}.`,
        `${asTheyWere} Save your edits or move that file away, then try again.`,
        { remedy: "save-changes" },
      ),
    busy: () =>
      fail(
        `${failed} Another program is in the middle of changing your app’s history.`,
        `${asTheyWere} Let that program finish, then try again. If none is open, restart your computer first.`,
      ),
    joining: () =>
      fail(
        `${failed} Another program is part of the way through joining two versions of your app.`,
        `${asTheyWere} Finish that first, then try again.`,
      ),
    cannotWrite: (error) => {
      const { cause, next } = explain(folder, error);
      return fail(`${failed} ${cause}`, `${asTheyWere} ${next}, then try again.`, { details: String(error) });
    },
  };
}

/** For a change that could be neither finished nor taken back just now. */
export function halfChanged(folder: string, error: unknown, failed = "A change to your app was cut off."): Failure {
  const { cause, next } = explain(folder, error);
  return fail(
    `${failed} ${cause} Some of your files may be changed, and others not.`,
    `We have kept the old ones, and will put them right as soon as we can. ${next}, then try again.`,
    { details: String(error) },
  );
}

function explain(folder: string, error: unknown): { cause: string; next: string } {
  const details = String(error);
  if (/ENOSPC|EDQUOT|No space left|quota exceeded/i.test(details))
    return { cause: "The disk is full.", next: "Make some room" };
  if (!/EACCES|EPERM|EROFS|Permission denied|Read-only file|insufficient permission/.test(details))
    return { cause: "We could not write to the disk.", next: "Check that it is plugged in and has room" };
  // One end of a move is ours, and the other is the owner's.
  const { path, dest } = Object(error);
  const own = [path, dest].find((end) => `${end}`.startsWith(`${folder}/`) && !/\/\.?wheelhouse-change/.test(end));
  const place = own ? `${own}`.replace(/\/[^/]*$/, "") : folder;
  const name = place.slice(folder.length + 1);
  return {
    cause: `We are not allowed to change ${name && !name.startsWith(".git") ? `the folder ${quoted(name)}` : "your app’s folder"}.`,
    next: "Make sure that it is not locked or read-only",
  };
}
