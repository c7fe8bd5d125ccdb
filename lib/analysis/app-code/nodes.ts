import type { SgNode } from "@ast-grep/napi";
import { field, holds, partsOf } from "../tree-nodes";

const functionKind = /^(arrow_function|function_(expression|declaration|definition)|method_definition|lambda)$/;
const wrapperKind = /^(await|(await|parenthesized|as|satisfies|non_null)_expression)$/;

/** No real code nests this deep, and each step up costs as much as the depth. */
export const deepest = 60;

export function is(node: SgNode | null | undefined, kinds: RegExp): boolean {
  return !!node && kinds.test(String(node.kind()));
}

export function ofKind(scope: SgNode, ...kinds: string[]): SgNode[] {
  return scope.findAll({ rule: { any: kinds.map((kind) => ({ kind: kind as never })) } });
}

export function isFunction(node: SgNode | null | undefined): boolean {
  return is(node, functionKind);
}

export function startOf(node: SgNode): number {
  return node.range().start.index;
}

/** Nearest first, as far as the one that `isEnd` picks, which is among them. */
export function above(node: SgNode, isEnd: (ancestor: SgNode) => boolean = () => false): SgNode[] {
  const ancestors: SgNode[] = [];
  for (let next = node.parent(); next && ancestors.length < deepest; next = isEnd(next) ? null : next.parent())
    ancestors.push(next);
  return ancestors;
}

/** The same, but only as far as the function that it is in. */
export function aboveInFunction(node: SgNode): SgNode[] {
  const ancestors = above(node, isFunction);
  return isFunction(ancestors.at(-1)) ? ancestors.slice(0, -1) : ancestors;
}

export function functionAround(node: SgNode): SgNode | null {
  const last = above(node, isFunction).at(-1);
  return last && isFunction(last) ? last : null;
}

/** Without the `await`, brackets and casts around it. */
export function bare(node: SgNode | null | undefined): SgNode | null {
  let inner = node ?? null;
  for (let step = 0; step < deepest && is(inner, wrapperKind); step++) inner = partsOf(inner)[0] ?? null;
  return inner;
}

/** With them. */
export function dressed(node: SgNode): SgNode {
  return above(node, (each) => !is(each, wrapperKind)).at(-2) ?? node;
}

export function parameterNames(of: SgNode): string[] {
  const single = field(of, "parameter");
  return (single ? [single] : partsOf(field(of, "parameters"))).map((each) =>
    (field(each, "pattern") ?? each).text().replace(/^(\w+)\s*[:=].*/s, "$1"),
  );
}

/** Its own name, or that of what holds it, also through a wrapper such as `useCallback`. */
export function nameOf(of: SgNode): string | null {
  const parent = of.parent();
  const holder = is(parent, /^arguments$/) ? parent?.parent()?.parent() : parent;
  const isHeld = is(holder, /^(variable_declarator|pair|assignment_expression|public_field_definition)$/);
  const name =
    field(of, "name") ?? (isHeld ? (field(holder, "name") ?? field(holder, "key") ?? field(holder, "left")) : null);
  return name && /^[\w$.]+$/.test(name.text()) ? name.text() : null;
}

/** Whether a `try` in the same function has a clause that would catch its failure. */
export function isInTry(node: SgNode): boolean {
  return aboveInFunction(node).some((each) =>
    is(each, /^with_statement$/)
      ? /\bsuppress\(/.test(partsOf(each)[0]?.text() ?? "")
      : is(each, /^try_statement$/) &&
        holds(field(each, "body"), node) &&
        partsOf(each).some((part) => is(part, /^(catch|except|except_group)_clause$/)),
  );
}
