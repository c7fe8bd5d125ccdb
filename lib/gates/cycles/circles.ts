import type { Graph } from "./walk-imports";

/** For each file, those that it reaches and is reached by. Kosaraju's method, with no recursion to overflow. */
export function circlesOf(graph: Graph): Map<string, Set<string>> {
  const importers = importersIn(new Map([...graph].map(([file, links]) => [file, links.map(({ to }) => to ?? "")])));
  const circles = new Map<string, Set<string>>();
  for (const start of finishingOrder(graph).reverse()) {
    if (circles.has(start)) continue;
    const circle = new Set([start]);
    for (const file of circle) {
      circles.set(file, circle);
      for (const importer of importers.get(file) ?? []) if (!circles.has(importer)) circle.add(importer);
    }
  }
  return circles;
}

/** Turns every arrow round. */
export function importersIn(imported: Map<string, string[]>): Map<string, Set<string>> {
  const importers = new Map<string, Set<string>>();
  for (const [from, targets] of imported)
    for (const to of targets) importers.set(to, (importers.get(to) ?? new Set<string>()).add(from));
  return importers;
}

function finishingOrder(graph: Graph): string[] {
  const [order, seen]: [string[], Set<string>] = [[], new Set()];
  const stack = [...graph.keys()].map((file) => ({ file, finished: false }));
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { file, finished } = top;
    if (finished) order.push(file);
    if (seen.has(file)) continue;
    seen.add(file);
    stack.push({ file, finished: true });
    for (const { to } of graph.get(file) ?? []) if (to) stack.push({ file: to, finished: false });
  }
  return order;
}
