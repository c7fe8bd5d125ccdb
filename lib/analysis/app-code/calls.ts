import type { SgNode } from "@ast-grep/napi";
import { field, partsOf } from "../tree-nodes";
import { aboveInFunction, bare, deepest, is, isInTry, startOf } from "./nodes";

/** A call in either language. `callee` has no arguments in it: `db.from().insert`. */
export type Call = { node: SgNode; start: number; callee: string; name: string };

const callKind = /^(call|call_expression|new_expression)$/;
const memberKind = /^(attribute|member_expression)$/;
const longestChain = 12;

export function asCall(given: SgNode | null | undefined): Call | null {
  const node = bare(given);
  if (!node || !is(node, callKind)) return null;
  const callee = chainOf(calledIn(node));
  return { node, start: startOf(node), callee, name: callee.slice(callee.lastIndexOf(".") + 1) };
}

export function argumentsOf({ node }: Call): SgNode[] {
  return partsOf(field(node, "arguments"));
}

/** What a method is called on. */
export function receiverOf({ node }: Call): SgNode | null {
  return bare(field(bare(calledIn(node)), "object"));
}

/** The method that is called on what `node` gives, as `then` is in `fetch().then()`. */
export function methodOn(node: SgNode): Call | null {
  const member = node.parent();
  if (!is(member, memberKind) || field(member, "object")?.id() !== node.id()) return null;
  const call = member?.parent();
  return call && calledIn(call)?.id() === member?.id() ? asCall(call) : null;
}

/** The calls that are chained on this one, and the whole of the chain. */
export function chainAfter({ node }: Call): { links: Call[]; whole: SgNode } {
  const links: Call[] = [];
  for (let next = methodOn(node); next && links.length < deepest; next = methodOn(next.node)) links.push(next);
  return { links, whole: links.at(-1)?.node ?? node };
}

export function catchesFailure(link: Call): boolean {
  return link.name === "catch" || (link.name === "then" && argumentsOf(link).length > 1);
}

/** Whether something in the same function takes care of its failure. */
export function isCaught(node: SgNode): boolean {
  const around = aboveInFunction(node).flatMap((each) => (is(each, callKind) && asCall(each)) || []);
  return isInTry(node) || around.some((call) => catchesFailure(call) || call.name === "allSettled");
}

/** The call that `node` is an argument of. */
export function callGiven(node: SgNode): Call | null {
  const list = node.parent();
  return is(list, /^argument(s|_list)$/) ? asCall(list?.parent()) : null;
}

function calledIn(call: SgNode): SgNode | null {
  return field(call, "function") ?? field(call, "constructor");
}

function chainOf(called: SgNode | null): string {
  let chain = "";
  let node = bare(called);
  for (let step = 0; node && step < longestChain; step++) {
    if (is(node, memberKind)) {
      chain = `.${(field(node, "property") ?? field(node, "attribute"))?.text()}${chain}`;
      node = bare(field(node, "object"));
    } else if (is(node, callKind)) {
      chain = `()${chain}`;
      node = bare(calledIn(node));
    } else break;
  }
  return `${is(node, /^(identifier|this|import)$/) ? node?.text() : "?"}${chain}`;
}
