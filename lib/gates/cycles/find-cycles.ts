import type { Change, FileChange } from "../../analysis/code/change";
import type { Code } from "../../analysis/code/code";
import { formerPaths } from "../../analysis/imports/former-paths";
import type { ResolvedImport } from "../../analysis/imports/types";
import { circlesOf } from "./circles";
import { type Graph, loadLinks, walkImports } from "./walk-imports";

/** The imports that lead round, beginning with the new one. `tangled` is how many files all reach each other. */
export type Cycle = { links: ResolvedImport[]; tangled: number };

/** One for each group of files that a new import has tied together. */
export async function findNewCycles(change: Change, files: FileChange[]): Promise<Cycle[]> {
  const { before, after } = change;
  const former = formerPaths(change);
  const was = (file: string | null): string => former.get(file ?? "") ?? file ?? "";
  const added: ResolvedImport[] = [];
  for (const { path } of files.filter((file) => file.after)) {
    const links = await loadLinks(after, path);
    const old = new Set(before && links.length > 0 ? (await loadLinks(before, was(path))).map(({ to }) => to) : []);
    added.push(...links.filter(({ to }) => !old.has(was(to))));
  }
  const graph = await walkImports(after, added);
  const circles = circlesOf(graph);
  const closing = added.filter(({ from, to }) => together(circles, from, to));
  const earlier = await circlesBefore(
    before,
    closing.map((link) => ({ from: was(link.from), to: was(link.to) })),
  );
  const cycles = new Map<Set<string>, Cycle>();
  for (const link of closing.filter(({ from, to }) => !together(earlier, was(from), was(to)))) {
    const circle = circles.get(link.from);
    if (circle && !cycles.has(circle)) cycles.set(circle, { links: wayRound(graph, link), tangled: circle.size });
  }
  return [...cycles.values()];
}

async function circlesBefore(
  code: Code | null,
  ends: Pick<ResolvedImport, "from" | "to">[],
): Promise<Map<string, Set<string>>> {
  return code ? circlesOf(await walkImports(code, ends)) : new Map();
}

function together(circles: Map<string, Set<string>>, one: string, other: string | null): boolean {
  return circles.get(one)?.has(other ?? "") ?? false;
}

/** The shortest. */
function wayRound(graph: Graph, first: ResolvedImport): ResolvedImport[] {
  const reachedBy = new Map([[first.to, first]]);
  for (const file of reachedBy.keys())
    for (const link of graph.get(file ?? "") ?? []) if (!reachedBy.has(link.to)) reachedBy.set(link.to, link);
  const way: ResolvedImport[] = [];
  for (let link = reachedBy.get(first.from); link && link !== first; link = reachedBy.get(link.from)) way.push(link);
  return [first, ...way.reverse()];
}
