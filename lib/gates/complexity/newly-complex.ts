import type { FileChange } from "../../analysis/code/change";
import { likeness } from "../../analysis/imports/former-paths";
import { type Measured, tooComplex } from "./measure-functions";

const signs: ((old: Measured, now: Measured) => boolean)[] = [
  (old, now) => old.file === now.file && old.name === now.name && now.name !== null,
  (old, now) => old.name === now.name && likeness(old.words, now.words) >= 0.3,
  (old, now) => likeness(old.words, now.words) >= 0.5,
];

/** Above the limit now, and neither an old offender under a new name or place, nor a piece split off from one. */
export function newlyComplex(files: FileChange[]): Measured[] {
  const fresh = new Set(files.flatMap(({ after }) => (after ? tooComplex(after) : [])));
  if (fresh.size === 0) return [];
  // `left` is how many of its decisions no function of today accounts for.
  const past = files
    .flatMap(({ before }) => (before ? tooComplex(before) : []))
    .map((old) => ({ old, left: old.complexity, taken: false }));
  const settle = (isSame: (entry: (typeof past)[number], now: Measured) => boolean): void => {
    for (const now of fresh) {
      const entry = past.find((each) => isSame(each, now));
      if (!entry) continue;
      Object.assign(entry, { taken: true, left: entry.left - now.complexity + 1 });
      fresh.delete(now);
    }
  };
  for (const isSame of signs) settle(({ old, taken }, now) => !taken && isSame(old, now));
  settle(({ old, left }, now) => left >= now.complexity && isPartOf(old, now));
  return [...fresh];
}

function isPartOf(old: Measured, now: Measured): boolean {
  return [...now.words].filter((word) => old.words.has(word)).length >= 0.8 * now.words.size;
}
