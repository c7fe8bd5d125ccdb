import type { Change, FileChange } from "../../analysis/code/change";
import { isOwnSource, saysGenerated } from "../../analysis/imports/own-source";

/** The changed files that the project's makers wrote for the product, whether or not we can parse them. */
export function ownFiles(change: Change, wanted: (file: string) => boolean): FileChange[] {
  return change.files.filter(
    ({ path, before, after }) => wanted(path) && isOwnSource(path) && !saysGenerated(change.before ? before : after),
  );
}
