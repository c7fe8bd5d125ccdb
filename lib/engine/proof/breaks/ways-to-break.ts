import type { Edit, SgNode } from "@ast-grep/napi";

/** One way to make code do the wrong thing while it still loads and keeps all its names. */
export type Way = { kinds: string[]; edit: (node: SgNode) => Edit | undefined; isText?: boolean };

const opposites: Record<string, string> = {
  "+": "-",
  "-": "+",
  "*": "/",
  "/": "*",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "==": "!=",
  "!=": "==",
  "===": "!==",
  "!==": "===",
  "&&": "||",
  "||": "&&",
  and: "or",
  or: "and",
};

const isFunction = (node: SgNode | null | undefined): boolean => /function|lambda|class/.test(String(node?.kind()));
const isInside = (node: SgNode, kinds: RegExp): boolean =>
  node.ancestors().some((each) => kinds.test(String(each.kind())));
const isImport = (node: SgNode): boolean => /^(await )?(require|import)\(/.test(node.text());

/** Never in a loop's own test, where a break could run for ever. */
function swapOperator(node: SgNode): Edit | undefined {
  const operator = node.children().find((child) => !child.isNamed() && Object.hasOwn(opposites, child.text()));
  const steersLoop = /^(for|while|do)_statement$/.test(String(node.parent()?.kind()));
  return operator && !steersLoop ? operator.replace(opposites[operator.text()] ?? "") : undefined;
}

const changeNumber = (node: SgNode): Edit => node.replace(Number(node.text()) === 7 ? "8" : "7");

/** The most telling first: a sound check rarely outlives the first. */
const inScripts: Way[] = [
  { kinds: ["return_statement"], edit: (node) => node.replace("return;") },
  {
    kinds: ["arrow_function"],
    edit: (node) => {
      const body = node.field("body");
      return body?.is("statement_block") ? undefined : body?.replace("undefined");
    },
  },
  {
    kinds: ["if_statement", "ternary_expression"],
    edit: (node) => node.field("condition")?.replace(`(!(${node.field("condition")?.text()}))`),
  },
  {
    kinds: ["expression_statement", "throw_statement"],
    edit: (node) => (/^(module\.)?exports\b|^["']/.test(node.text()) ? undefined : node.replace(";")),
  },
  {
    kinds: ["variable_declarator", "pair"],
    edit: (node) => {
      const value = node.field("value");
      return !value || isFunction(value) || isImport(value) ? undefined : value.replace("undefined");
    },
  },
  { kinds: ["binary_expression"], edit: swapOperator },
  { kinds: ["number"], edit: changeNumber, isText: true },
  { kinds: ["true", "false"], edit: (node) => node.replace(node.is("true") ? "false" : "true"), isText: true },
  {
    kinds: ["string_fragment", "jsx_text"],
    edit: (node) => {
      const holder = node.parent()?.parent();
      const namesModule =
        /^(import|export)_statement$/.test(String(holder?.kind())) || isImport(holder?.parent() ?? node);
      return namesModule || !node.text().trim() ? undefined : node.replace("broken");
    },
    isText: true,
  },
];

const inPython: Way[] = [
  { kinds: ["return_statement"], edit: (node) => node.replace("return None") },
  { kinds: ["lambda"], edit: (node) => node.field("body")?.replace("None") },
  {
    kinds: ["if_statement", "elif_clause"],
    edit: (node) => node.field("condition")?.replace(`not (${node.field("condition")?.text()})`),
  },
  {
    kinds: ["expression_statement", "raise_statement"],
    edit: (node) => {
      const inner = node.child(0);
      if (inner?.is("string")) return undefined;
      if (!inner?.is("assignment")) return node.replace("pass");
      return isFunction(inner.field("right")) ? undefined : inner.field("right")?.replace("None");
    },
  },
  { kinds: ["decorator"], edit: (node) => node.replace("@(lambda decorated: decorated)") },
  { kinds: ["binary_operator", "comparison_operator", "boolean_operator"], edit: swapOperator },
  { kinds: ["integer", "float"], edit: changeNumber, isText: true },
  { kinds: ["true", "false"], edit: (node) => node.replace(node.is("true") ? "False" : "True"), isText: true },
  {
    kinds: ["string_content"],
    edit: (node) => (isInside(node, /^import/) ? undefined : node.replace("broken")),
    isText: true,
  },
];

export const waysToBreak = { script: inScripts, python: inPython };
