import type { FileChange } from "../analysis/code/change";
import type { SourceFile } from "../analysis/code/source-file";
import { groupBy } from "../analysis/group-by";

/**
 * What `find` sees in the changed files now and did not see before. `key` must not depend on line or file: then what
 * was only moved, within a file or between files, is not new. A second copy of an old fault is.
 */
export function introduced<Found>(
  files: FileChange[],
  find: (file: SourceFile) => Found[],
  key: (found: Found) => string,
): Found[] {
  const now = files.map(({ after }) => (after ? find(after) : []));
  if (now.every((found) => found.length === 0)) return [];
  // Each file's own past comes first, so that the copy is blamed and not the original.
  const compared = files.map(({ before }, index) => notAmong(now[index] ?? [], before ? find(before) : [], key));
  return notAmong(
    compared.flatMap(({ added }) => added),
    compared.flatMap(({ gone }) => gone),
    key,
  ).added;
}

/** Pairs equal keys off, one for one, and gives what is left on each side. */
export function notAmong<Item>(now: Item[], old: Item[], key: (item: Item) => string): { added: Item[]; gone: Item[] } {
  const waiting: Map<string, Item[]> = groupBy(old, key);
  const added = now.filter((item) => waiting.get(key(item))?.shift() === undefined);
  return { added, gone: [...waiting.values()].flat() };
}
