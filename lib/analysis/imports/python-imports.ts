import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../code/source-file";
import { findKinds, liesWithin } from "./spans";
import type { Import } from "./types";

/** `import a.b` takes no names, and `from a import b` takes `b`. */
export function pythonImports(file: SourceFile): Import[] {
  const root = file.tree();
  const statements = findKinds(root, ["import_statement", "import_from_statement"]);
  const allOnTop = statements.every((statement) => statement.range().start.column === 0);
  const forTypes = liesWithin(
    allOnTop ? [] : guardedBy(root, "^\\(?(\\w+\\.)?(TYPE_CHECKING|MYPY|False)\\)?($|\\s+and\\b)"),
  );
  const waits = liesWithin(
    allOnTop ? [] : [...findKinds(root, ["function_definition"]), ...guardedBy(root, "^__name__\\s*==")],
  );
  return statements.flatMap((statement): Import[] => {
    const when = forTypes(statement) ? "types" : waits(statement) ? "later" : "load";
    const line = lineOf(statement);
    const names = statement.fieldChildren("name").map((name) => dotted(name.field("name") ?? name));
    const module = statement.field("module_name");
    if (!module) return names.map((specifier) => ({ specifier, names: [], line, when }));
    return [{ specifier: dotted(module), names: names.length > 0 ? names : ["*"], line, when }];
  });
}

function guardedBy(root: SgNode, condition: string): SgNode[] {
  const guards = root.findAll({
    rule: { any: [{ kind: "if_statement" }, { kind: "elif_clause" }], has: { field: "condition", regex: condition } },
  });
  return guards.flatMap((guard) => guard.field("consequence") ?? []);
}

function dotted(node: SgNode): string {
  return node.text().replace(/[\s\\]/g, "");
}
