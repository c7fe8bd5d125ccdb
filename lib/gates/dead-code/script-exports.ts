import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../analysis/code/source-file";

/** `local` is its name inside the file, where that differs. */
export type Named = { name: string; line: number; local?: string; uses: number; doubtDetail?: string };

/** What a file defines and exports by name. `uses` is how often the name is written without being used. */
export function scriptExports(file: SourceFile): Named[] {
  return file
    .tree()
    .children()
    .flatMap((statement) => {
      if (statement.kind() === "export_statement") return exportedBy(statement);
      return statement.kind() === "expression_statement" ? assignedBy(statement.child(0)) : [];
    });
}

function exportedBy(statement: SgNode): Named[] {
  if (
    statement.field("source") ||
    statement.children().some((child) => /^(default|decorator)$/.test(String(child.kind())))
  )
    return [];
  const declaration = statement.field("declaration");
  const list = declaration ?? statement.children().find((child) => child.kind() === "export_clause");
  const parts = declaration?.field("name") ? [declaration] : (list?.children() ?? []);
  return parts.flatMap((part) => {
    const local = part.field("name");
    const name = (part.field("alias") ?? local)?.text() ?? "default";
    if (name === "default" || !/identifier$/.test(String(local?.kind()))) return [];
    const isType = /^(type_alias|interface)_declaration$/.test(String(part.kind()));
    const doubtDetail = isType ? "A type does nothing at run time, and may be there to describe the data." : undefined;
    return [{ name, local: local?.text(), line: lineOf(part), uses: declaration ? 1 : 2, doubtDetail }];
  });
}

function assignedBy(assignment: SgNode | null): Named[] {
  const [left, right] = [assignment?.field("left")?.text() ?? "", assignment?.field("right")];
  const [, name] = /^(?:module\.)?exports\.([\w$]+)$/.exec(left) ?? [];
  if (right && name) return [{ name, line: lineOf(right), uses: right.text() === name ? 3 : 1 }];
  const listed = left === "module.exports" && right?.kind() === "object" ? right.children() : [];
  return listed
    .filter((part) => part.kind() === "shorthand_property_identifier")
    .map((part) => ({ name: part.text(), line: lineOf(part), uses: 2 }));
}
