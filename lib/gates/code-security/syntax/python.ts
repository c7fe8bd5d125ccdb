import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import { type Grammar, type Lower, lowerWith, operation, sum, unescaped } from "./lowering";
import { pythonDefinitions } from "./python-definitions";
import {
  type Arm,
  assign,
  block,
  call,
  member,
  type Node,
  named,
  not,
  nothing,
  opaque,
  type RecordField,
  text,
} from "./tree";

type Rule = Grammar[string];

const literal: Rule = (node) => ({ kind: "literal", value: node.text().toLowerCase() });
const list: Rule = (node, lower) => ({ kind: "list", parts: partsOf(node).map(lower) });
const binary: Rule = (node, lower) =>
  operation(textOf(node.field("operator")), lower(node.field("left")), lower(node.field("right")), node);

export const lowerPython = lowerWith({
  ...pythonDefinitions,
  identifier: (node) => named(node.text()),
  integer: literal,
  float: literal,
  true: literal,
  false: literal,
  none: () => nothing,
  string: stringOf,
  concatenated_string: (node, lower) => ({ kind: "join", parts: partsOf(node).map(lower) }),
  list,
  tuple: list,
  set: list,
  expression_list: list,
  pattern_list: list,
  tuple_pattern: list,
  list_pattern: list,
  dictionary: (node, lower) => ({
    kind: "record",
    fields: partsOf(node).map((each) => fieldOf(each, lower)),
    at: node,
  }),
  list_comprehension: comprehensionOf,
  set_comprehension: comprehensionOf,
  generator_expression: comprehensionOf,
  dictionary_comprehension: dictionaryOf,
  attribute: (node, lower) => member(lower(node.field("object")), textOf(node.field("attribute")), node),
  subscript(node, lower) {
    const [object, key] = [lower(node.field("value")), node.field("subscript")];
    return key?.is("slice") ? object : { kind: "member", object, key: lower(key), at: node };
  },
  call: callOf,
  binary_operator(node, lower) {
    const operator = textOf(node.field("operator"));
    if (operator === "+") return sum(node, lower);
    if (operator !== "%" && operator !== "/") return binary(node, lower);
    const [left, right] = [lower(node.field("left")), lower(node.field("right"))];
    return call(member(left, operator === "%" ? "%" : "joinpath", node), [right], node);
  },
  boolean_operator: binary,
  comparison_operator(node, lower) {
    const [left, right] = partsOf(node);
    return operation(textOf(node.field("operators")), lower(left), lower(right), node);
  },
  not_operator: (node, lower) => not(lower(node.field("argument"))),
  assignment: (node, lower) => assign(lower(node.field("left")), lower(node.field("right")), "declare", node),
  augmented_assignment(node, lower) {
    const [target, right] = [lower(node.field("left")), lower(node.field("right"))];
    const isSum = textOf(node.field("operator")) === "+=";
    return assign(target, isSum ? { kind: "join", parts: [target, right] } : opaque([right]), "set", node);
  },
  named_expression: (node, lower) => assign(lower(node.field("name")), lower(node.field("value")), "declare", node),
  as_pattern: (node, lower) => assign(lower(node.field("alias")), lower(partsOf(node)[0]), "declare", node),
  if_statement(node, lower) {
    const arms = [node, ...node.fieldChildren("alternative")].map((each): Arm => {
      const test = each.field("condition");
      return test ? { test: lower(test), body: lower(each.field("consequence")) } : { body: lower(each.field("body")) };
    });
    return { kind: "choice", arms: arms.at(-1)?.test ? [...arms, { body: nothing }] : arms };
  },
  conditional_expression(node, lower) {
    const [body = nothing, test, otherwise = nothing] = partsOf(node).map(lower);
    return { kind: "choice", arms: [{ test, body }, { body: otherwise }] };
  },
  match_statement(node, lower) {
    const subject = lower(node.field("subject"));
    const arms = partsOf(node.field("body")).map((each): Arm => {
      const isLiteral = /^["'\d]/.test(textOf(partsOf(each)[0]));
      return {
        test: isLiteral ? operation("==", subject, text("case"), each) : undefined,
        body: lower(each.field("consequence")),
      };
    });
    return { kind: "choice", arms: arms.at(-1)?.test ? [...arms, { body: nothing }] : arms };
  },
  try_statement(node, lower) {
    const clauses = (kind: RegExp): Node[] =>
      partsOf(node)
        .filter((part) => kind.test(String(part.kind())))
        .map(lower);
    const arms = [block(clauses(/^(block|else)/)), ...clauses(/^except/)].map((body) => ({ body }));
    return block([{ kind: "choice", arms }, ...clauses(/^finally/)]);
  },
  for_statement: (node, lower) => loopOf(node, lower(node.field("body")), lower),
  assert_statement: (node, lower) => unless(lower(partsOf(node)[0])),
  return_statement: (node, lower) => ({ kind: "return", value: lower(partsOf(node)[0]), at: node }),
  raise_statement: (node, lower) => block([...partsOf(node).map(lower), { kind: "leave" }]),
  continue_statement: () => ({ kind: "leave" }),
});

function stringOf(node: SgNode, lower: Lower): Node {
  const [start, ...rest] = partsOf(node);
  const isRaw = /r/i.test(textOf(start));
  const parts = rest.slice(0, -1).map((part) => {
    if (part.kind() !== "interpolation") return text(isRaw ? part.text() : unescaped(part.text()));
    const value = lower(part.field("expression"));
    return /[df]$/.test(textOf(part.field("format_specifier"))) ? opaque([value]) : value;
  });
  return parts.length <= 1 && !/f/i.test(textOf(start)) ? (parts[0] ?? text("")) : { kind: "join", parts };
}

function fieldOf(node: SgNode, lower: Lower): RecordField {
  if (node.kind() === "keyword_argument") return [textOf(node.field("name")), lower(node.field("value"))];
  if (node.kind() !== "pair") return [null, lower(node)];
  const key = lower(node.field("key"));
  return [key.kind === "text" ? key.value : textOf(node.field("key")), lower(node.field("value"))];
}

function callOf(node: SgNode, lower: Lower): Node {
  const list = node.field("arguments");
  const all = list?.kind() === "generator_expression" ? [list] : partsOf(list);
  const isKeyword = (each: SgNode): boolean => /^(keyword_argument|dictionary_splat)$/.test(String(each.kind()));
  const fields = all.filter(isKeyword).map((each) => fieldOf(each, lower));
  const args = all.filter((each) => !isKeyword(each)).map(lower);
  if (fields.length > 0) args.push({ kind: "record", fields, at: node });
  return { ...call(lower(node.field("function")), args, node), hasKeywords: fields.length > 0 };
}

function loopOf(node: SgNode, body: Node, lower: Lower): Node {
  return { kind: "loop", target: lower(node.field("left")), over: lower(node.field("right")), body, at: node };
}

function comprehensionOf(node: SgNode, lower: Lower): Node {
  return { kind: "list", parts: [repeated(node, lower(partsOf(node)[0]), lower)] };
}

/** An empty dictionary, filled in a loop. */
function dictionaryOf(node: SgNode, lower: Lower): Node {
  const [pair] = partsOf(node);
  const made = named(`<dictionary ${node.range().start.index}>`);
  const entry: Node = { kind: "member", object: made, key: lower(pair?.field("key")), at: node };
  return block([
    assign(made, { kind: "record", fields: [], at: node }, "declare", node),
    repeated(node, assign(entry, lower(pair?.field("value")), "set", node), lower),
    made,
  ]);
}

/** `item`, inside the loops and tests of a comprehension. */
function repeated(node: SgNode, item: Node, lower: Lower): Node {
  return partsOf(node)
    .slice(1)
    .reduceRight(
      (body, clause) =>
        clause.is("for_in_clause") ? loopOf(clause, body, lower) : block([unless(lower(clause)), body]),
      item,
    );
}

function unless(test: Node): Node {
  return { kind: "choice", arms: [{ test, body: nothing }, { body: { kind: "leave" } }] };
}
