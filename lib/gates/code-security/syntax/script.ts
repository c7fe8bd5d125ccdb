import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import { type Grammar, type Lower, lowerWith, operation, sum, unescaped } from "./lowering";
import { scriptFunctions } from "./script-functions";
import { scriptModules } from "./script-modules";
import {
  type Arm,
  assign,
  block,
  call,
  exported,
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

const name: Rule = (node) => named(node.text());
const literal: Rule = (node) => ({ kind: "literal", value: node.text() });
const skip: Rule = () => nothing;
const list: Rule = (node, lower) => ({ kind: "list", parts: partsOf(node).map(lower) });
const record: Rule = (node, lower) => ({
  kind: "record",
  fields: partsOf(node).map((each) => fieldOf(each, lower)),
  at: node,
});
const first: Rule = (node, lower) => lower(partsOf(node)[0]);
const left: Rule = (node, lower) => lower(node.field("left"));

export const lowerScript = lowerWith({
  ...scriptModules,
  ...scriptFunctions,
  identifier: (node) => named(node.text() === "exports" ? exported : node.text()),
  shorthand_property_identifier: name,
  shorthand_property_identifier_pattern: name,
  this: name,
  meta_property: name,
  number: literal,
  true: literal,
  false: literal,
  null: skip,
  undefined: skip,
  interface_declaration: skip,
  type_alias_declaration: skip,
  ambient_declaration: skip,
  function_signature: skip,
  enum_declaration: skip,
  jsx_text: skip,
  regex: (node) => ({ kind: "pattern", value: node.text() }),
  string: (node) => text(unescaped(node.text().slice(1, -1))),
  template_string: (node, lower) => ({
    kind: "join",
    parts: partsOf(node).map((part) => (part.is("template_substitution") ? lower(part) : text(unescaped(part.text())))),
  }),
  array: list,
  array_pattern: list,
  object: record,
  object_pattern: record,
  assignment_pattern: left,
  object_assignment_pattern: left,
  as_expression: first,
  satisfies_expression: first,
  statement_block: (node, lower) => block(partsOf(node).map(lower)),
  member_expression(node, lower) {
    const [object, key] = [lower(node.field("object")), textOf(node.field("property"))];
    const isExports = key === "exports" && object.kind === "name" && object.name === "module";
    return isExports ? named(exported) : member(object, key, node);
  },
  subscript_expression: (node, lower) => ({
    kind: "member",
    object: lower(node.field("object")),
    key: lower(node.field("index")),
    at: node,
  }),
  call_expression: callOf,
  new_expression: (node, lower) => ({
    ...call(lower(node.field("constructor")), partsOf(node.field("arguments")).map(lower), node),
    isNew: true,
  }),
  binary_expression(node, lower) {
    const operator = textOf(node.field("operator"));
    if (operator === "+") return sum(node, lower);
    return operation(operator, lower(node.field("left")), lower(node.field("right")), node);
  },
  unary_expression(node, lower) {
    const [operator, value] = [textOf(node.field("operator")), lower(node.field("argument"))];
    if (operator === "typeof") return call(named("typeof"), [value], node);
    return operator === "!" ? not(value) : opaque([value]);
  },
  variable_declarator: (node, lower) => assign(lower(node.field("name")), lower(node.field("value")), "declare", node),
  assignment_expression: (node, lower) => assign(left(node, lower), lower(node.field("right")), "set", node),
  augmented_assignment_expression(node, lower) {
    const [target, right, operator] = [left(node, lower), lower(node.field("right")), textOf(node.field("operator"))];
    const value: Node =
      operator === "+="
        ? { kind: "join", parts: [target, right] }
        : operation(operator.slice(0, -1), target, right, node);
    return assign(target, value, "set", node);
  },
  if_statement: choiceOf,
  ternary_expression: choiceOf,
  switch_statement(node, lower) {
    const subject = lower(node.field("value"));
    const cases = partsOf(node.field("body"));
    const arms = cases.flatMap((each, index): Arm[] => {
      const [value, body] = [each.field("value"), each.fieldChildren("body")];
      if (body.length === 0 && index < cases.length - 1) return [];
      return [{ test: value ? operation("==", subject, lower(value), each) : undefined, body: block(body.map(lower)) }];
    });
    return { kind: "choice", arms: arms.every(({ test }) => test) ? [...arms, { body: nothing }] : arms };
  },
  try_statement(node, lower) {
    const arms = [node.field("body"), node.field("handler")?.field("body")].flatMap((each) =>
      each ? { body: lower(each) } : [],
    );
    return block([{ kind: "choice", arms }, lower(node.field("finalizer"))]);
  },
  for_in_statement: (node, lower) => {
    const over = lower(node.field("right"));
    const isKeys = textOf(node.field("operator")) === "in";
    const items = isKeys ? call(member(named("Object"), "keys", node), [over], node) : over;
    return { kind: "loop", target: left(node, lower), over: items, body: lower(node.field("body")), at: node };
  },
  return_statement: (node, lower) => ({ kind: "return", value: first(node, lower), at: node }),
  throw_statement: (node, lower) => block([first(node, lower), { kind: "leave" }]),
  continue_statement: () => ({ kind: "leave" }),
  jsx_closing_element: skip,
  jsx_element: (node, lower) => opaque(partsOf(node).map(lower)),
  jsx_opening_element: elementOf,
  jsx_self_closing_element: elementOf,
});

function fieldOf(node: SgNode, lower: Lower): RecordField {
  const kind = String(node.kind());
  if (kind === "method_definition") return [textOf(node.field("name")), lower(node)];
  if (kind === "object_assignment_pattern") return [textOf(node.field("left")), lower(node)];
  if (kind.startsWith("shorthand")) return [node.text(), lower(node)];
  const key = node.field("key");
  if (!key) return [null, lower(node)];
  return [key.text().replace(/^["']|["']$/g, ""), lower(node.field("value"))];
}

function callOf(node: SgNode, lower: Lower): Node {
  const [callee, list] = [node.field("function"), node.field("arguments")];
  // A tag is handed the values apart from the text, and it is the tag's job to keep them apart.
  if (list?.is("template_string"))
    return /^(String\.raw|dedent)$/.test(textOf(callee)) ? lower(list) : opaque([lower(list)]);
  const args = partsOf(list).map(lower);
  const target = callee?.kind() === "import" ? named("require") : lower(callee);
  const isImport = target.kind === "name" && target.name === "require";
  return isImport && args[0]?.kind === "text" ? { kind: "import", from: args[0].value } : call(target, args, node);
}

function choiceOf(node: SgNode, lower: Lower): Node {
  const arms: Arm[] = [];
  let rest: SgNode | null | undefined = node;
  while (rest && rest.kind() === node.kind()) {
    arms.push({ test: lower(rest.field("condition")), body: lower(rest.field("consequence")) });
    const alternative: SgNode | null = rest.field("alternative");
    rest = alternative?.is("else_clause") ? partsOf(alternative)[0] : alternative;
  }
  return { kind: "choice", arms: [...arms, { body: lower(rest) }] };
}

/** An element is a call with its attributes: of the component, or of a name such as `<div>`. */
function elementOf(node: SgNode, lower: Lower): Node {
  const tag = textOf(node.field("name"));
  const fields = node.fieldChildren("attribute").map((attribute): RecordField => {
    if (attribute.kind() !== "jsx_attribute") return [null, lower(attribute)];
    const [key, value] = partsOf(attribute);
    return [textOf(key), lower(value)];
  });
  return call(named(/^[A-Z]/.test(tag) ? tag : `<${tag}>`), [{ kind: "record", fields, at: node }], node);
}
