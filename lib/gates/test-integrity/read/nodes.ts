import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import type { CodeSighting } from "./types";

/** Bounds every walk along a chain or up a tree, so that hostile nesting costs little. */
export const deepest = 100;

export const isCall = (node: SgNode | null | undefined): boolean => /^call(_expression)?$/.test(kindOf(node));
export const isString = (node: SgNode | null | undefined): boolean => /^(template_)?string$/.test(kindOf(node));

export function isFunction(node: SgNode | null | undefined): boolean {
  return /^(arrow_function|(generator_)?function(_expression|_declaration|_definition)?|method_definition|lambda)$/.test(
    kindOf(node),
  );
}

export function argumentsOf(call: SgNode): SgNode[] {
  const list = field(call, "arguments");
  return list && !/^argument/.test(kindOf(list)) ? [list] : partsOf(list);
}

/** Python's `name=value`, or a property of an object among the arguments. */
export function optionOf(args: SgNode[], name: RegExp): SgNode | null {
  const options = args.flatMap((arg) => (kindOf(arg) === "object" ? partsOf(arg) : [arg]));
  const found = options.find((option) =>
    kindOf(option) === "shorthand_property_identifier"
      ? name.test(option.text())
      : /^(pair|keyword_argument)$/.test(kindOf(option)) && name.test(unquoted(partsOf(option)[0])),
  );
  return field(found, "value") ?? found ?? null;
}

export function findKinds(root: SgNode, kinds: string[], regex?: string): SgNode[] {
  return root.findAll({ rule: { any: kinds.map((kind) => ({ kind })), ...(regex ? { regex: inAscii(regex) } : {}) } });
}

/** The calls whose callee, as written, matches. */
export function findCalls(root: SgNode, isPython: boolean, regex: string): SgNode[] {
  return root.findAll({
    rule: { kind: isPython ? "call" : "call_expression", has: { field: "function", regex: inAscii(regex) } },
  });
}

/** ast-grep builds a pattern anew for each search, and its classes for all of Unicode take milliseconds to build. */
function inAscii(regex: string): string {
  return regex.replaceAll("\\w", "[[:word:]]").replaceAll("\\s", "[[:space:]]").replaceAll("\\b", "(?-u:\\b)");
}

/** Without brackets, `await` and type casts. */
export function bare(node: SgNode): SgNode {
  let inner = node;
  for (let depth = 0; depth < deepest; depth++) {
    const wraps = /^((parenthesized|await|as|satisfies|non_null)_expression|await)$/.test(kindOf(inner));
    const next = wraps && partsOf(inner)[0];
    if (!next) break;
    inner = next;
  }
  return inner;
}

export function unquoted(node: SgNode | null | undefined): string {
  if (!isString(node)) return textOf(node);
  const text = textOf(node);
  const [opening = "", quote = ""] = /^[a-z]*("""|'''|["'`])/i.exec(text) ?? [];
  return text.slice(opening.length, text.length - quote.length).replace(/\\(["'`])/g, "$1");
}

export type ChainLink = { name: string; node: SgNode; args: SgNode[] | null };

/** `a.b(1).c` as a, b(1), c. A call of a call's result is a link with no name. */
export function chainOf(outer: SgNode): ChainLink[] {
  const links: ChainLink[] = [];
  let call: SgNode | null = null;
  let node: SgNode | null = outer;
  while (node && links.length < deepest) {
    node = bare(node);
    const end = { node: call ?? node, args: call && argumentsOf(call) };
    if (isCall(node)) {
      if (call) links.unshift({ name: "", ...end });
      call = node;
      node = field(node, "function");
      continue;
    }
    const isMember: boolean = /^(member_expression|subscript_expression|attribute|subscript)$/.test(kindOf(node));
    const parts: SgNode[] = isMember ? partsOf(node) : [];
    const name = isMember ? unquoted(parts.at(-1)) : /identifier$|^this$/.test(kindOf(node)) ? node.text() : "?";
    links.unshift({ name, ...end });
    call = null;
    node = parts[0] ?? null;
  }
  return links;
}

/** Innermost first, up to and without `limit`. */
export function ancestorsOf(node: SgNode, limit?: SgNode): SgNode[] {
  const all = node.ancestors().slice(0, deepest);
  const stop = limit ? all.findIndex((each) => each.id() === limit.id()) : -1;
  return stop < 0 ? all : all.slice(0, stop);
}

export function wordsIn(text: string): string[] {
  return text.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

export function oneLine(text: string): string {
  return text.slice(0, 2000).replace(/\s+/g, " ").trim().slice(0, 300);
}

export function sighting<Kind extends string>(kind: Kind, file: SourceFile, node: SgNode): CodeSighting<Kind> {
  return { kind, file: file.path, line: lineOf(node), text: oneLine(node.text()) };
}

/** Those whose left side, as written, matches. */
export function assignments(root: SgNode, isPython: boolean, regex: string): SgNode[] {
  return root.findAll({
    rule: { kind: isPython ? "assignment" : "assignment_expression", has: { field: "left", regex: inAscii(regex) } },
  });
}
