import type { SgNode } from "@ast-grep/napi";

/** Any part of a tree may be missing, so these take a missing node and give an empty answer. */
type MaybeNode = SgNode | null | undefined;

export function kindOf(node: MaybeNode): string {
  return String(node?.kind() ?? "");
}

export function textOf(node: MaybeNode): string {
  return node?.text() ?? "";
}

export function field(node: MaybeNode, name: string): SgNode | null {
  return node?.field(name) ?? null;
}

/** Its children, less punctuation and comments. */
export function partsOf(node: MaybeNode): SgNode[] {
  return node?.namedChildren().filter((child) => child.kind() !== "comment") ?? [];
}

export function holds(outer: MaybeNode, inner: SgNode): boolean {
  if (!outer) return false;
  const [around, within] = [outer.range(), inner.range()];
  return around.start.index <= within.start.index && within.end.index <= around.end.index;
}
