import type { Rule, SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../evidence/code/source-file";
import { wordsOf } from "../../evidence/imports/former-paths";
import { findKinds, scriptFunctionKinds } from "../../evidence/imports/spans";

export const highestComplexity = 25;

/** `name` is null for a function that has none. */
export type Measured = { file: string; line: number; name: string | null; complexity: number; words: Set<string> };

const kinds = (names: string): Rule[] => names.split(/\s+/).map((kind) => ({ kind }));
const withOperator = (kind: string, regex: string): Rule => ({ kind, has: { field: "operator", regex } });

// What lizard and ESLint both count. ESLint alone adds `?.` and default values, which cost a reader little.
const script = {
  functions: [...scriptFunctionKinds, "class_static_block", "public_field_definition"],
  decisions: [
    ...kinds(`if_statement for_statement for_in_statement while_statement do_statement switch_case catch_clause
      ternary_expression`),
    withOperator("binary_expression", "^(&&|\\|\\||\\?\\?)$"),
    withOperator("augmented_assignment_expression", "^(&&|\\|\\||\\?\\?)=$"),
  ],
};
const python = {
  functions: ["function_definition", "lambda"],
  decisions: kinds(`if_statement elif_clause for_statement while_statement except_clause finally_clause case_clause
    conditional_expression boolean_operator for_in_clause if_clause`),
};

/** The functions above the limit. A decision counts for the innermost function around it. */
export function tooComplex(file: SourceFile): Measured[] {
  const { functions, decisions } = file.language === "python" ? python : script;
  const found = file.tree().findAll({ rule: { any: decisions } });
  if (found.length < highestComplexity) return [];
  const spans = findKinds(file.tree(), functions).map((node) => ({ node, ...spanOf(node), complexity: 1 }));
  const open: typeof spans = [];
  let next = 0;
  // Both lists come outermost first, in the order of the text.
  for (const { start, end } of found.map(spanOf)) {
    for (let span = spans[next]; span && span.start <= start; span = spans[++next]) open.push(span);
    while ((open.at(-1)?.end ?? Infinity) <= start) open.pop();
    const owner = open.findLast((span) => span.end >= end);
    if (owner) owner.complexity++;
  }
  return spans
    .filter(({ complexity }) => complexity > highestComplexity)
    .map(({ node, complexity }) => {
      const words = new Set(wordsOf(node.text()));
      return { file: file.path, line: lineOf(node), name: nameOf(node), complexity, words };
    });
}

function spanOf(node: SgNode): { start: number; end: number } {
  const { start, end } = node.range();
  return { start: start.index, end: end.index };
}

function nameOf(node: SgNode): string | null {
  const parent = node.parent();
  const holder = parent?.kind() === "arguments" ? parent.parent()?.parent() : parent;
  const isNaming = /declarator|assignment|pair|field_definition/.test(String(holder?.kind()));
  const given = isNaming ? (holder?.field("name") ?? holder?.field("key") ?? holder?.field("left")) : null;
  return (node.field("name") ?? given)?.text() ?? null;
}
