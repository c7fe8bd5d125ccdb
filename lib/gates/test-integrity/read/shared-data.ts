import type { SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../../analysis/code/source-file";
import { field, partsOf, textOf } from "../../../analysis/tree-nodes";
import { ancestorsOf, findKinds, isFunction, oneLine } from "./nodes";
import { scopeOf } from "./scope";
import { tokensOf } from "./tokens";
import type { CodeTokens, Unit } from "./types";

/** A list or record that tests are given from outside: by a constant, a hook, a fixture or a factory. */
export type SharedData = { file: string; line: number; name: string; tokens: CodeTokens; text: string };

const tuning = /config|setting|option|opts|timeout|env|^server|^app$|client/i;

/** `units` are those of the same version. What stands inside a test is that test's own. */
export function sharedDataIn(file: SourceFile, units: Unit[]): SharedData[] {
  const scope = scopeOf(file);
  const tests = units.filter((unit) => unit.kind === "test" && unit.file === file.path);
  const kinds = scope.isPython
    ? ["assignment", "return_statement", "yield"]
    : ["variable_declarator", "assignment_expression", "return_statement"];
  return findKinds(file.tree(), kinds, "[\\[{][^0-9]*[0-9]").flatMap((node) => {
    const line = lineOf(node);
    if (tests.some((test) => test.line <= line && line <= test.lastLine)) return [];
    const [name, value] = [nameOf(node), partsOf(node).at(-1)];
    if (!name || !value || tuning.test(name) || value.text().length > 20_000) return [];
    const tokens = tokensOf(value, scope);
    return tokens.includes("=>") ? [] : [{ file: file.path, line, name, tokens, text: oneLine(value.text()) }];
  });
}

function nameOf(node: SgNode): string {
  const target = field(node, "name") ?? field(node, "left");
  if (target) return target.text().replace(/^(self|this|cls)\./, "");
  const maker = ancestorsOf(node).find(isFunction);
  return textOf(field(maker, "name") ?? field(maker?.parent(), "name"));
}
