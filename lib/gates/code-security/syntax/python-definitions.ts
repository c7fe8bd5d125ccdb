import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import { once } from "../../../domain/once";
import type { Grammar, Lower } from "./lowering";
import { assign, block, type Func, member, type Node, named, type Param, text } from "./tree";

export const pythonDefinitions: Grammar = {
  lambda: (node, lower) => functionOf(node, lower),
  function_definition: (node, lower) =>
    assign(named(textOf(node.field("name"))), functionOf(node, lower), "declare", node),
  decorated_definition(node, lower) {
    const definition = lower(node.field("definition"));
    if (definition.kind !== "assign" || definition.value.kind !== "function") return definition;
    const decorators = partsOf(node)
      .filter((part) => part.is("decorator"))
      .map(lower);
    return { ...definition, value: { ...definition.value, decorators } };
  },
  class_definition(node, lower) {
    const members = partsOf(node.field("body")).map((statement): [string, Node] => {
      const field = partsOf(statement)[0];
      if (field?.kind() === "assignment" && field.field("type")) return [textOf(field.field("left")), typeOf(field)];
      const each = lower(statement);
      return each.kind === "assign" && each.target.kind === "name" ? [each.target.name, each.value] : ["", each];
    });
    const bases = partsOf(node.field("superclasses")).map(lower);
    return assign(named(textOf(node.field("name"))), { kind: "class", bases, members }, "declare", node);
  },
  import_statement: (node) =>
    block(
      partsOf(node).map((each) => {
        const alias = textOf(each.field("alias"));
        const from = alias ? textOf(each.field("name")) : (each.text().split(".")[0] ?? "");
        return assign(named(alias || from), { kind: "import", from }, "import", node);
      }),
    ),
  import_from_statement(node) {
    const module: Node = { kind: "import", from: textOf(node.field("module_name")) };
    if (node.text().endsWith("*")) return assign(named("*"), module, "import", node);
    return block(
      node.fieldChildren("name").map((each) => {
        const name = textOf(each.field("name") ?? each);
        return assign(named(textOf(each.field("alias")) || name), member(module, name, node), "import", node);
      }),
    );
  },
};

function functionOf(node: SgNode, lower: Lower): Func {
  const params = partsOf(node.field("parameters"))
    .filter((each) => !String(each.kind()).endsWith("separator"))
    .map((each) => paramOf(each, lower));
  const body = once((): Node => {
    const lowered = lower(node.field("body"));
    return node.kind() === "lambda" ? { kind: "return", value: lowered, at: node } : lowered;
  });
  return { kind: "function", name: textOf(node.field("name")), params, decorators: [], body, at: node };
}

function paramOf(node: SgNode, lower: Lower): Param {
  const written = node.text();
  const name = /[\p{L}\w]+/u.exec(written)?.[0] ?? "";
  const value = node.field("value");
  const fallback = value ? lower(value) : undefined;
  return {
    target: named(name),
    name,
    type: textOf(node.field("type")),
    written,
    isRest: written.startsWith("*"),
    fallback,
  };
}

/** A field of a model stands for its type: another class, or else the words that describe it. */
function typeOf(field: SgNode): Node {
  const type = textOf(field.field("type"));
  return /^(?!UUID|Decimal)[A-Z]\w+$/.test(type)
    ? named(type)
    : text(`${type} ${textOf(field.field("right")).replace(/\bstr\b/g, "")}`);
}
