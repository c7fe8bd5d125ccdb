import type { Picture } from "../../domain/picture";
import type { Result } from "../../domain/problem";
import type { Subject } from "../../gates/subject";
import { pagesTouched } from "../../gates/visual/touched/pages-touched";

/** The touched pages of the new version, at both widths. Null when nothing that can be seen changed, or there are no pages. */
export async function photographPages({
  change,
  criteriaPages = [],
  withApp,
}: Subject): Promise<Result<Picture[]> | null> {
  const pages = await pagesTouched(change, criteriaPages);
  if (pages.length === 0) return null;
  const visited = (await withApp?.("after", ({ visit }) => visit("photographs", pages))) ?? null;
  return visited?.ok ? visited.value : visited;
}
