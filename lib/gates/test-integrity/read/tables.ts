import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { argumentsOf, bare, isCall, oneLine, unquoted } from "./nodes";
import type { FileScope } from "./scope";
import { fixedValue, isLiteral, tokensOf } from "./tokens";
import type { CaseRow } from "./types";

/** What a loop or a `forEach` goes through. */
export function tableOfLoop(node: SgNode): SgNode | null {
  if (/^for(_in)?_statement$/.test(kindOf(node))) return field(node, "right");
  const callee = isCall(node) ? field(node, "function") : null;
  return textOf(field(callee, "property")) === "forEach" ? field(callee, "object") : null;
}

/** The cases of a table that is written out in the file. A case that is marked to be skipped is not among them. */
export function rowsOf(table: SgNode, scope: FileScope, depth = 0): CaseRow[] {
  const node = bare(table);
  const kind = kindOf(node);
  const rowsIn = (inner: SgNode | null | undefined): CaseRow[] =>
    inner && depth < 5 ? rowsOf(inner, scope, depth + 1) : [];
  if (kind === "identifier") return rowsIn(fixedValue(node, scope));
  if (kind === "template_string")
    return unquoted(node)
      .split("\n")
      .filter((line) => line.includes("${"))
      .map((line) => ({
        literals: line.split("|").map((cell) => `"${cell.replace(/\s|["']/g, "")}`),
        text: oneLine(line),
      }));
  if (isCall(node)) {
    const callee = field(node, "function");
    if (/^(Object\.(entries|values|keys)|enumerate|list|sorted)$/.test(textOf(callee)))
      return rowsIn(argumentsOf(node)[0]);
    return /\.(items|entries|values|map)$/.test(textOf(callee)) ? rowsIn(partsOf(callee)[0]) : [];
  }
  if (!/^(array|list|tuple|set|object|dictionary)$/.test(kind)) return [];
  return partsOf(node).flatMap((row) => {
    if (/^(spread_element|list_splat)$/.test(kindOf(row))) return rowsIn(partsOf(row)[0]);
    if (/marks\s*=.*\b(skip|xfail)|\bskip:\s*true/s.test(row.text())) return [];
    const tokens = tokensOf(row, scope).filter(
      (_, index, all) => !/^(id|name|title|description|label):$/.test(all[index - 1] ?? ""),
    );
    const literals = tokens.filter(isLiteral);
    return [
      {
        literals: literals.length > 0 ? literals : tokens.filter((token) => /^\w/.test(token)),
        text: oneLine(row.text()),
      },
    ];
  });
}
