import type { SgNode } from "@ast-grep/napi";
import { field, holds, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, bare, chainOf, isCall, isFunction, wordsIn } from "./nodes";
import type { FileScope } from "./scope";
import { truthOf } from "./tokens";
import type { Idle } from "./types";

/** Whether a place is reached, whether a failure there gets out, and on which conditions. */
export type Reachability = { idle: Idle | null; conditions: string[] };

const waits = /\bdone\b|\.plan\(|\bPromise\b|\.assertions\(|\.end\(|Timers|\bresolve\b/;

/** Looks from `node` out to the edge of `body`. */
export function reachOf(node: SgNode, body: SgNode, scope: FileScope, isAsync = false): Reachability {
  const conditions: string[] = [];
  if (node.id() === body.id()) return { idle: null, conditions };
  if (isAsync && isDropped(node) && !/\.plan\(/.test(body.text())) return { idle: "not-awaited", conditions };
  let child = node;
  for (const parent of [...ancestorsOf(node, body), body]) {
    const idle = obstacle(parent, child, body, scope, conditions);
    if (idle) return { idle, conditions };
    child = parent;
  }
  return { idle: null, conditions };
}

function obstacle(parent: SgNode, child: SgNode, body: SgNode, scope: FileScope, conditions: string[]): Idle | null {
  const kind = kindOf(parent);
  const needs = (condition: SgNode | null, wanted: boolean): Idle | null => {
    if (!condition || holds(condition, child)) return null;
    const truth = truthOf(condition, scope);
    if (truth === null) conditions.push(condition.text());
    return truth === !wanted ? "unreachable" : null;
  };
  if (/^(statement_block|block|program|module)$/.test(kind)) {
    if (isFunction(child)) return null;
    const position = child.range().start.index;
    for (const exit of exitsOf(parent, scope).filter((each) => each.range().end.index <= position))
      if (leaves(exit) || needs(field(exit, "condition"), false)) return "unreachable";
    return null;
  }
  if (/^(if_statement|elif_clause|while_statement|ternary_expression)$/.test(kind))
    return needs(field(parent, "condition"), holds(field(parent, "consequence") ?? field(parent, "body"), child));
  if (kind === "binary_expression" && /^(&&|\|\|)$/.test(textOf(parent.child(1))))
    return needs(field(parent, "left"), textOf(parent.child(1)) === "&&");
  if (/^for(_in)?_statement$/.test(kind))
    return /^(\[\s*\]|\(\)|range\(0\))$/.test(textOf(field(parent, "right"))) ? "unreachable" : null;
  if (isFunction(parent)) return parent.id() === body.id() ? null : notRun(parent, body);
  return swallowedBy(parent, child, conditions);
}

function swallowedBy(parent: SgNode, child: SgNode, conditions: string[]): Idle | null {
  const kind = kindOf(parent);
  if (kind === "try_statement") return holds(field(parent, "body"), child) ? caught(parent, conditions) : null;
  if (kind === "with_statement" && holds(field(parent, "body"), child)) {
    const quiets = /(suppress|[rR]aises)\([^)]{0,200}\b(AssertionError|(Base)?Exception)\b/;
    return quiets.test(textOf(partsOf(parent)[0])) ? "swallowed" : null;
  }
  if (isCall(parent) && kindOf(child) === "member_expression" && textOf(field(child, "property")) === "catch")
    return passesOn.test(textOf(field(parent, "arguments"))) ? null : "swallowed";
  return null;
}

/** The statements of a block that leave it, at once or under a condition. */
function exitsOf(block: SgNode, scope: FileScope): SgNode[] {
  return scope.remembered(`exits ${block.id()}`, () =>
    partsOf(block).filter((statement) => {
      const branch = kindOf(statement) === "if_statement" ? field(statement, "consequence") : null;
      return branch ? [branch, ...partsOf(branch)].some(leaves) : leaves(statement);
    }),
  );
}

function leaves(statement: SgNode): boolean {
  return /^(return|continue|break)_statement$/.test(kindOf(statement));
}

const passesOn =
  /\b(throw|raise|reject|fail|assert\w*|expect|should|t\.\w+)\b|\b(done|cb|callback|next)\s?(\(\s*\w|\))/;

function caught(attempt: SgNode, conditions: string[]): Idle | null {
  const parts = partsOf(attempt);
  if (parts.some((part) => kindOf(part) === "finally_clause" && partsOf(partsOf(part)[0]).some(leaves)))
    return "swallowed";
  const handler = parts.find(
    (part) =>
      kindOf(part) === "catch_clause" ||
      (kindOf(part) === "except_clause" && /^except\s*:|^[^:]*\b(AssertionError|(Base)?Exception)\b/.test(part.text())),
  );
  if (!handler) return null;
  const handling = handler.text().replace(/(\/\/|#).*/g, "");
  if (!passesOn.test(handling)) return "swallowed";
  if (!/\b(throw|raise|reject|fail|done|ifError|error)\b/.test(handling)) conditions.push("catch");
  return null;
}

/** A function inside a test that nothing calls, or that runs only after the test is over. */
function notRun(callable: SgNode, body: SgNode): Idle | null {
  const [holder, call] = ancestorsOf(callable);
  const isDeclared =
    /_(declaration|definition)$/.test(kindOf(callable)) && /^(statement_block|block|program)$/.test(kindOf(holder));
  const name = textOf(field(isDeclared ? callable : kindOf(holder) === "variable_declarator" ? holder : null, "name"));
  if (name) {
    const isMethod = kindOf(call) === "class_definition";
    return isMethod || wordsIn(body.text()).filter((word) => word === name).length > 1 ? null : "unreachable";
  }
  if (kindOf(holder) === "expression_statement") return "unreachable";
  if (!call || !isCall(call)) return null;
  const links = chainOf(call);
  const called = links.at(-1)?.name ?? "";
  if (called === "forEach" && /^\[\s*\]$/.test(textOf(links[0]?.node))) return "unreachable";
  if (/^(throws|rejects)$/.test(called) && holds(links.at(-1)?.args?.[0], callable)) return "swallowed";
  const isAsyncCallback =
    /^async\b/.test(callable.text()) && (called === "forEach" || kindOf(holder) === "parenthesized_expression");
  const isLate =
    /^(setTimeout|setImmediate|nextTick)$/.test(called) || ((called === "then" || isAsyncCallback) && isDropped(call));
  return isLate && !waits.test(body.text()) ? "not-awaited" : null;
}

/** Its promise goes nowhere. */
function isDropped(node: SgNode): boolean {
  const holder = ancestorsOf(node).find((each) => !/^(member|call|parenthesized)_expression$/.test(kindOf(each)));
  return kindOf(holder) === "expression_statement" || (holder !== undefined && /^void\b/.test(bare(holder).text()));
}
