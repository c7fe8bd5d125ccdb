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

/** Whether a node lies in any of these. Positions are compared, since climbing a deep tree is slow. */
export function liesWithin(containers: SgNode[]): (node: SgNode) => boolean {
  const spans = containers.map((container) => container.range());
  return (node) => {
    const { index } = node.range().start;
    return spans.some(({ start, end }) => start.index <= index && index < end.index);
  };
}
