import type { SgNode } from "@ast-grep/napi";
import type { SourceFile } from "../../../analysis/code/source-file";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, findKinds, isFunction, unquoted, wordsIn } from "./nodes";

export type Binding = { value: SgNode; block: SgNode };
export type ImportedName = { from: string; original: string };

/** What the names in one file stand for. */
export type FileScope = {
  isPython: boolean;
  imports: Map<string, ImportedName>;
  /** The value that a name was last given, as seen from a place. */
  lookUp: (name: string, place: SgNode) => Binding | null;
  /** Searches a block once, however many tests ask. */
  remembered: (key: string, find: () => SgNode[]) => SgNode[];
};

export function scopeOf(file: SourceFile): FileScope {
  const isPython = file.language === "python";
  const blocks = new Map<number, Map<string, SgNode[]>>();
  const lookUp: FileScope["lookUp"] = (name, place) => {
    const position = place.range().start.index;
    let canComeLater = false;
    for (const block of ancestorsOf(place)) {
      if (isFunction(block)) {
        if (parametersOf(block).includes(name)) return null;
        canComeLater = true;
      }
      if (!/^(statement_block|program|block|module)$/.test(kindOf(block))) continue;
      const declared = blocks.get(block.id()) ?? declarationsIn(block);
      blocks.set(block.id(), declared);
      const values = declared.get(name) ?? [];
      const earlier = values.filter((each) => each.range().end.index <= position);
      const value = earlier.at(-1) ?? values.find((each) => canComeLater || isFunction(each));
      if (value) return { value, block };
    }
    return null;
  };
  const memory = new Map<string, SgNode[]>();
  const remembered: FileScope["remembered"] = (key, find) => memory.get(key) ?? memory.set(key, find()).get(key) ?? [];
  return { remembered, isPython, imports: isPython ? pythonImports(file.tree()) : scriptImports(file.tree()), lookUp };
}

export function parametersOf(callable: SgNode): string[] {
  const single = field(callable, "parameter");
  return (single ? [single] : partsOf(field(callable, "parameters"))).map((each) => wordsIn(each.text())[0] ?? "");
}

function declarationsIn(block: SgNode): Map<string, SgNode[]> {
  const declared = new Map<string, SgNode[]>();
  const add = (name: SgNode | null, value: SgNode | null): void => {
    if (kindOf(name) !== "identifier" || !value || /^require\(/.test(value.text())) return;
    const values = declared.get(textOf(name)) ?? [];
    values.push(value);
    declared.set(textOf(name), values);
  };
  const statements = partsOf(block);
  for (const outer of statements) {
    const statement = kindOf(outer) === "export_statement" ? (field(outer, "declaration") ?? outer) : outer;
    const kind = kindOf(statement);
    if (isFunction(statement)) add(field(statement, "name"), statement);
    else if (/^(lexical|variable)_declaration$/.test(kind))
      for (const each of partsOf(statement)) add(field(each, "name"), field(each, "value"));
    else if (kind === "expression_statement") {
      const inner = statement.child(0);
      if (/^assignment/.test(kindOf(inner))) add(field(inner, "left"), field(inner, "right"));
    }
    // What Python sets inside `with` is still set after it.
    else if (kind === "with_statement") statements.push(...partsOf(field(statement, "body")));
  }
  return declared;
}

function scriptImports(root: SgNode): Map<string, ImportedName> {
  const imports = new Map<string, ImportedName>();
  const loads = { field: "value", regex: "^\\(?(await\\s+)?(require|import)\\s*\\(" };
  for (const node of root.findAll({
    rule: { any: [{ kind: "import_statement" }, { kind: "variable_declarator", has: loads }] },
  })) {
    const from = unquoted(field(node, "source") ?? field(node, "value")?.find({ rule: { kind: "string" } }));
    const names = textOf(field(node, "name") ?? partsOf(node).find((each) => kindOf(each) === "import_clause"));
    for (const entry of names.split(",")) {
      const words = wordsIn(entry).filter((word) => word !== "as" && word !== "type");
      if (words[0]) imports.set(words.at(-1) ?? "", { from, original: words[0] });
    }
  }
  return imports;
}

function pythonImports(root: SgNode): Map<string, ImportedName> {
  const imports = new Map<string, ImportedName>();
  for (const node of findKinds(root, ["import_statement", "import_from_statement"])) {
    const module = field(node, "module_name");
    for (const entry of partsOf(node).slice(module ? 1 : 0)) {
      const original = textOf(field(entry, "name") ?? entry);
      const name = textOf(field(entry, "alias")) || (original.split(".")[0] ?? "");
      imports.set(name, { from: textOf(module) || original, original });
    }
  }
  return imports;
}
