import type { SgNode } from "@ast-grep/napi";

export const scriptFunctionKinds = [
  "function_declaration",
  "function_expression",
  "generator_function_declaration",
  "generator_function",
  "arrow_function",
  "method_definition",
];

export function findKinds(root: SgNode, kinds: string[]): SgNode[] {
  return root.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } });
}

export type Span = { start: number; end: number };

export function spanOf(node: SgNode): Span {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

/** Whether a node lies in any of these. Positions are compared, since climbing a deep tree is slow. */
export function liesWithin(containers: SgNode[]): (node: SgNode) => boolean {
  const outermost: Span[] = [];
  for (const span of containers.map(spanOf).sort((a, b) => a.start - b.start || b.end - a.end))
    if (span.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(span);
  return (node) => {
    const { start } = spanOf(node);
    let [low, high] = [0, outermost.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((outermost[middle]?.end ?? 0) <= start) low = middle + 1;
      else high = middle;
    }
    return (outermost[low]?.start ?? Infinity) <= start;
  };
}
