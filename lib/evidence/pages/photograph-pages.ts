import type { Picture } from "../../model/picture";
import type { Result } from "../../model/problem";
import type { Subject } from "../subject";
import { pagesTouched } from "./pages-touched";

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
