import { notAmong } from "../introduced";
import type { Scans } from "./run/scan";

/** What was only moved is not new. Each file's own past comes first, so that a copy is blamed and not the original. */
export function newHits<Hit extends { file: string }>({ before, after }: Scans<Hit>, key: (hit: Hit) => string): Hit[] {
  const { added, gone } = notAmong(after.hits, before.hits, (hit) => `${hit.file}\n${key(hit)}`);
  return notAmong(added, gone, key).added;
}
