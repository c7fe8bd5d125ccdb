import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import { once } from "../../../domain/once";
import type { Grammar, Lower } from "./lowering";
import { assign, type Func, type Node, named, type Param } from "./tree";

const declareFunction: Grammar[string] = (node, lower) =>
  assign(named(textOf(node.field("name"))), functionOf(node, lower), "hoisted", node);

const declareClass: Grammar[string] = (node, lower) =>
  assign(named(textOf(node.field("name"))), classOf(node, lower), "declare", node);

export const scriptFunctions: Grammar = {
  arrow_function: functionOf,
  function_expression: functionOf,
  generator_function: functionOf,
  method_definition: functionOf,
  function_declaration: declareFunction,
  generator_function_declaration: declareFunction,
  class: classOf,
  class_declaration: declareClass,
  abstract_class_declaration: declareClass,
};

function functionOf(node: SgNode, lower: Lower): Func {
  const only = node.field("parameter");
  const params = (only ? [only] : partsOf(node.field("parameters"))).map((each) => paramOf(each, lower));
  const body = once((): Node => {
    const written = node.field("body");
    return written?.is("statement_block") ? lower(written) : { kind: "return", value: lower(written), at: node };
  });
  return { kind: "function", name: textOf(node.field("name")), params, decorators: [], body, at: node };
}

function paramOf(node: SgNode, lower: Lower): Param {
  const pattern = node.field("pattern") ?? node;
  const fallback = node.field("value");
  const target = lower(pattern);
  return {
    target,
    name: target.kind === "name" ? target.name : "",
    type: textOf(node.field("type")).replace(/^:\s*/, ""),
    written: node.text(),
    isRest: pattern.is("rest_pattern"),
    fallback: fallback ? lower(fallback) : undefined,
  };
}

function classOf(node: SgNode, lower: Lower): Node {
  const members = partsOf(node.field("body")).map((each): [string, Node] => [
    textOf(each.field("name")),
    lower(each.kind() === "method_definition" ? each : (each.field("value") ?? each.field("body"))),
  ]);
  return { kind: "class", bases: [], members };
}
