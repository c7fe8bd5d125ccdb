import type { Rule, SgNode } from "@ast-grep/napi";
import { lineOf, type SourceFile } from "../../analysis/code/source-file";
import { wordsOf } from "../../analysis/imports/former-paths";
import { findKinds, scriptFunctionKinds, spanOf } from "../../analysis/imports/spans";

export const highestComplexity = 25;

export type Measured = {
  file: string;
  line: number;
  /** Null for a function that has none. */
  name: string | null;
  complexity: number;
  /** How much of that comes from cases that read like the rows of a table. */
  rows: number;
  words: Set<string>;
};

const kinds = (...names: string[]): Rule[] => names.map((kind) => ({ kind }));
const withOperator = (kind: string, regex: string): Rule => ({ kind, has: { field: "operator", regex } });

// What lizard and ESLint both count. ESLint alone adds `?.` and default values, which cost a reader little.
const script = {
  functions: [...scriptFunctionKinds, "class_static_block", "public_field_definition"],
  decisions: [
    ...kinds("if_statement", "ternary_expression", "switch_case", "catch_clause"),
    ...kinds("for_statement", "for_in_statement", "while_statement", "do_statement"),
    withOperator("binary_expression", "^(&&|\\|\\||\\?\\?)$"),
    withOperator("augmented_assignment_expression", "^(&&|\\|\\||\\?\\?)=$"),
  ],
};
const python = {
  functions: ["function_definition", "lambda"],
  decisions: [
    ...kinds("if_statement", "elif_clause", "if_clause", "conditional_expression", "case_clause", "boolean_operator"),
    ...kinds("for_statement", "for_in_clause", "while_statement", "except_clause", "finally_clause"),
  ],
};

/** The functions above the limit. A decision counts for the innermost function around it. */
export function tooComplex(file: SourceFile): Measured[] {
  const { functions, decisions } = file.language === "python" ? python : script;
  const found = file.tree().findAll({ rule: { any: decisions } });
  if (found.length < highestComplexity) return [];
  const spans = findKinds(file.tree(), functions).map((node) => ({ node, ...spanOf(node), complexity: 1, rows: 0 }));
  const open: typeof spans = [];
  let next = 0;
  // Both lists come outermost first, in the order of the text.
  for (const decision of found) {
    const { start, end } = spanOf(decision);
    for (let span = spans[next]; span && span.start <= start; span = spans[++next]) open.push(span);
    while ((open.at(-1)?.end ?? Infinity) <= start) open.pop();
    const owner = open.findLast((span) => span.end >= end);
    if (owner) owner.complexity++;
    if (owner && isRow(decision)) owner.rows++;
  }
  return spans
    .filter(({ complexity }) => complexity > highestComplexity)
    .map(({ node, complexity, rows }) => {
      const words = new Set(wordsOf(node.text()));
      return { file: file.path, line: lineOf(node), name: nameOf(node), complexity, rows, words };
    });
}

/** A case that only gives a value or does one thing, like a row of a table. */
function isRow(decision: SgNode): boolean {
  if (decision.kind() !== "switch_case" && decision.kind() !== "case_clause") return false;
  const body =
    decision.kind() === "switch_case" ? decision.fieldChildren("body") : decision.field("consequence")?.children();
  const steps = (body ?? [])
    .map((step) => String(step.kind()))
    .filter((kind) => !/^(break_statement|comment)$/.test(kind));
  return steps.length <= 1 && steps.every((kind) => /^(return|throw|raise|expression)_statement$/.test(kind));
}

function nameOf(node: SgNode): string | null {
  const parent = node.parent();
  const holder = parent?.kind() === "arguments" ? parent.parent()?.parent() : parent;
  const isNaming = /declarator|assignment|pair|field_definition/.test(String(holder?.kind()));
  const given = isNaming ? (holder?.field("name") ?? holder?.field("key") ?? holder?.field("left")) : null;
  return (node.field("name") ?? given)?.text() ?? null;
}
