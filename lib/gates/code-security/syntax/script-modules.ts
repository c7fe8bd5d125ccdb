import type { SgNode } from "@ast-grep/napi";
import { partsOf, textOf } from "../../../analysis/tree-nodes";
import type { Grammar } from "./lowering";
import { assign, block, exported, member, type Node, named } from "./tree";

export const scriptModules: Grammar = {
  import_statement(node) {
    const clause = partsOf(node)[0];
    const module = moduleOf(node) ?? moduleOf(clause);
    if (!module) return block([]);
    const bind = (name: SgNode | null | undefined, value: Node): Node =>
      assign(named(textOf(name)), value, "import", node);
    return block(
      partsOf(clause).flatMap((part) => {
        if (part.is("identifier")) return bind(part, member(module, "default", node));
        if (part.kind() === "namespace_import") return bind(partsOf(part)[0], module);
        if (part.kind() !== "named_imports") return [];
        return partsOf(part).map((each) =>
          bind(each.field("alias") ?? each.field("name"), member(module, textOf(each.field("name")), node)),
        );
      }),
    );
  },

  export_statement(node, lower) {
    const share = (name: string, value: Node): Node => assign(member(named(exported), name, node), value, "set", node);
    const [module, declaration, value] = [moduleOf(node), node.field("declaration"), node.field("value")];
    if (value) return share("default", lower(value));
    if (declaration) {
      const isDefault = node.children().some((child) => child.is("default"));
      const declared = declaration.field("name") ? [declaration] : partsOf(declaration);
      const names = declared.map((each) => textOf(each.field("name")));
      return block([lower(declaration), ...names.map((name) => share(isDefault ? "default" : name, named(name)))]);
    }
    const clause = partsOf(node).find((part) => part.is("export_clause"));
    if (module && !clause) {
      const all: Node = { kind: "record", fields: [named(exported), module].map((each) => [null, each]), at: node };
      return assign(named(exported), all, "set", node);
    }
    return block(
      partsOf(clause).map((each) => {
        const name = textOf(each.field("name"));
        return share(textOf(each.field("alias")) || name, module ? member(module, name, node) : named(name));
      }),
    );
  },
};

function moduleOf(node: SgNode | undefined): Node | null {
  const source = node?.field("source");
  return source ? { kind: "import", from: source.text().slice(1, -1) } : null;
}
