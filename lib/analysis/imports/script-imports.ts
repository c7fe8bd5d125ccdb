import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../code/source-file";
import { findKinds, liesWithin, scriptFunctionKinds } from "./spans";
import type { Import } from "./types";

type Binding = { name: string; local: string };

export function scriptImports(file: SourceFile): Import[] {
  const root = file.tree();
  const statements = root.children().filter((node) => node.is("import_statement") || node.is("export_statement"));
  const isValue = /\.[cm]?tsx?$/i.test(file.path) ? usedAsValue(root, statements) : () => true;
  return [...statements.flatMap((statement) => declared(statement, isValue)), ...called(file)];
}

function declared(statement: SgNode, isValue: (local: string) => boolean): Import[] {
  const passesOn = statement.is("export_statement");
  const required = passesOn ? null : statement.children().find((child) => child.is("import_require_clause"));
  const specifier = textOf((required ?? statement).field("source"));
  if (specifier === null) return [];
  const all = bindingsOf(statement);
  const values = all.filter(({ local }) => local !== "" && (passesOn || isValue(local)));
  const marked = statement.child(1)?.text() === "type";
  const when = marked || (all.length > 0 && values.length === 0) ? "types" : "load";
  return [{ specifier, names: all.map(({ name }) => name), line: lineOf(statement), when, passesOn }];
}

/** One that is marked `type` has no local name at run time. */
function bindingsOf(statement: SgNode): Binding[] {
  const parts = statement.children().flatMap((child) => (child.is("import_clause") ? child.children() : [child]));
  return parts.flatMap((part): Binding[] => {
    const kind = String(part.kind());
    if (kind === "identifier") return [{ name: "default", local: part.text() }];
    if (kind === "*" || kind === "namespace_export") return [{ name: "*", local: "*" }];
    if (kind === "namespace_import") return [{ name: "*", local: part.child(2)?.text() ?? "" }];
    if (kind === "import_require_clause") return [{ name: "*", local: part.child(0)?.text() ?? "" }];
    if (kind !== "named_imports" && kind !== "export_clause") return [];
    return findKinds(part, ["import_specifier", "export_specifier"]).map((each) => {
      const name = each.field("name")?.text() ?? "";
      return { name, local: each.child(0)?.kind() === "type" ? "" : (each.field("alias")?.text() ?? name) };
    });
  });
}

/** TypeScript drops an import whose names serve only as types, whether or not it is marked so. */
function usedAsValue(root: SgNode, statements: SgNode[]): (local: string) => boolean {
  const imports = statements.filter((statement) => statement.is("import_statement"));
  const locals = imports.flatMap(bindingsOf).flatMap(({ local }) => (local ? local.replaceAll("$", "\\$") : []));
  if (locals.length === 0) return () => true;
  const inTypes = root.findAll({
    rule: {
      any: [
        { kind: "type_query" },
        { kind: "nested_type_identifier" },
        { kind: "export_specifier", regex: "^type\\s" },
        { kind: "export_statement", regex: "^export\\s+type\\b" },
      ],
    },
  });
  const isNoUse = liesWithin([...imports, ...inTypes]);
  const names = root.findAll({
    rule: {
      any: [{ kind: "identifier" }, { kind: "shorthand_property_identifier" }],
      regex: `^(${locals.join("|")})$`,
    },
  });
  const used = new Set<string>();
  for (const name of names) if (!used.has(name.text()) && !isNoUse(name)) used.add(name.text());
  return (local) => used.has(local);
}

function called(file: SourceFile): Import[] {
  if (!/\b(require|import)\s*\(/.test(file.text)) return [];
  const root = file.tree();
  const callee = { field: "function", any: [{ kind: "import" }, { kind: "identifier", regex: "^require$" }] };
  const calls = root.findAll({ rule: { kind: "call_expression", has: callee } });
  if (calls.length === 0) return [];
  const inFunction = liesWithin(findKinds(root, scriptFunctionKinds));
  const inType = liesWithin(findKinds(root, ["type_annotation", "type_alias_declaration", "type_arguments"]));
  return calls.flatMap((call): Import[] => {
    const given = call.field("arguments")?.children() ?? [];
    const specifier = textOf(given.find((node) => node.isNamed() && !node.is("comment")));
    if (specifier === null) return [];
    const waits = call.field("function")?.kind() === "import" || inFunction(call);
    return [{ specifier, names: ["*"], line: lineOf(call), when: inType(call) ? "types" : waits ? "later" : "load" }];
  });
}

function textOf(node: SgNode | null | undefined): string | null {
  const isFixed = node?.is("string") || (node?.kind() === "template_string" && !node.text().includes("${"));
  return node && isFixed ? node.text().slice(1, -1) : null;
}
