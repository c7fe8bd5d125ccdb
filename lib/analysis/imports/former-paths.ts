import type { Change } from "../code/change";
import type { SourceFile } from "../code/source-file";
import { nameOf } from "./folders";

/** For each file that was moved or renamed, its new path and its old one. */
export function formerPaths({ files }: Change): Map<string, string> {
  const removed = new Set(files.flatMap(({ before, after }) => (before?.language && !after ? before : [])));
  const added = files.flatMap(({ before, after }) => (after?.language && !before ? after : []));
  const former = new Map<string, string>();
  const stem = (file: SourceFile): string => nameOf(file.path).replace(/\.\w+$/, "");
  const signs: ((old: SourceFile, now: SourceFile) => boolean)[] = [
    (old, now) => old.id === now.id && stem(old) === stem(now),
    (old, now) => old.id === now.id,
    (old, now) => stem(old) === stem(now) && likeness(wordsIn(old), wordsIn(now)) >= 0.4,
    (old, now) => likeness(wordsIn(old), wordsIn(now)) >= 0.6,
  ];
  for (const isSame of signs)
    for (const now of added.filter(({ path }) => !former.has(path))) {
      const old = [...removed].find((each) => isSame(each, now));
      if (old && removed.delete(old)) former.set(now.path, old.path);
    }
  return former;
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_$]+/gu) ?? [];
}

/** From 0 to 1: the share of all their words that both have. */
export function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return shared / Math.max(1, one.size + other.size - shared);
}

const known = new WeakMap<SourceFile, Set<string>>();

function wordsIn(file: SourceFile): Set<string> {
  const words = known.get(file) ?? new Set(wordsOf(file.text));
  known.set(file, words);
  return words;
}
