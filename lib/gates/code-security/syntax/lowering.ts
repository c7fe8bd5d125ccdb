import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import { block, call, member, type Node, not, nothing, opaque } from "./tree";

export type Lower = (node: SgNode | null | undefined) => Node;

/** How each kind of node is boiled down. A kind that is not listed is a block of its children. */
export type Grammar = Record<string, (node: SgNode, lower: Lower) => Node>;

const deepest = 150;

export function lowerWith(grammar: Grammar): Lower {
  let depth = 0;
  const lower: Lower = (node) => {
    if (!node) return nothing;
    if (depth >= deepest) return { kind: "too-deep" };
    depth += 1;
    const lowered = grammar[String(node.kind())]?.(node, lower) ?? blockOf(partsOf(node).map(lower));
    depth -= 1;
    return lowered;
  };
  return lower;
}

function blockOf(parts: Node[]): Node {
  return parts.length === 1 && parts[0] ? parts[0] : block(parts);
}

/** `a + b + c` leans left, and may be thousands long. */
export function sum(node: SgNode, lower: Lower): Node {
  const parts: Node[] = [];
  let left: SgNode | null = node;
  for (; left?.is(String(node.kind())) && textOf(left.field("operator")) === "+"; left = left.field("left"))
    parts.push(lower(left.field("right")));
  return { kind: "join", parts: [lower(left), ...parts.reverse()] };
}

/** The operators that the languages share. Any other gives a number or a truth. */
export function operation(operator: string, left: Node, right: Node, at: SgNode): Node {
  if (/^(&&|and)$/.test(operator)) return { kind: "and", left, right };
  if (/^(\|\||\?\?|or)$/.test(operator)) return { kind: "or", left, right };
  if (/^(===?|is)$/.test(operator)) return { kind: "equals", left, right, at };
  if (/^(!==?|is\s+not)$/.test(operator)) return not({ kind: "equals", left, right, at });
  if (operator === "in") return call(member(right, "includes", at), [left], at);
  if (/^not\s+in$/.test(operator)) return not(operation("in", left, right, at));
  return opaque([left, right]);
}

export function unescaped(source: string): string {
  return source.replace(/\\([nt"'`\\\n])/g, (_, sign: string) => (/[nt\n]/.test(sign) ? " " : sign));
}
