import type { SgNode } from "@ast-grep/napi";
import { field, kindOf, partsOf, textOf } from "../../../analysis/tree-nodes";
import { bare, isFunction, unquoted } from "./nodes";
import type { FileScope } from "./scope";
import type { CodeTokens } from "./types";

/** Gives what a name stands for, or null to keep the name. */
export type Expand = (name: string, place: SgNode) => CodeTokens | null;

const layout = /^([;,()]|comment|type_(annotation|arguments|parameters)|const|let|var|await|async|line_continuation)$/;
const constants: Record<string, string> = { True: "true", False: "false", None: "null" };

/**
 * Code without what a formatter may change: quotes, brackets, commas, comments, types, the order of an object's keys.
 * A string starts with `"`, another constant with `#`, and a local variable with `§`.
 */
export function tokensOf(root: SgNode, scope: FileScope, expand?: Expand, depth = 0): CodeTokens {
  const tokens: CodeTokens = [];
  const waiting: (SgNode | string)[] = [root];
  const visit = (nodes: (SgNode | string | null | undefined)[]): void => {
    for (const node of nodes.reverse()) if (node) waiting.push(node);
  };
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (typeof node === "string") {
      tokens.push(node);
      continue;
    }
    const kind = kindOf(node);
    if (layout.test(kind)) continue;
    const constant = constantOf(node, kind);
    if (constant) tokens.push(constant);
    else if (kind === "identifier") visit([...(expand?.(node.text(), node) ?? [nameOf(node.text(), scope)])]);
    else if (/^(object|dictionary)$/.test(kind) && depth < 20) {
      const entries = partsOf(node).map((entry) => tokensOf(entry, scope, expand, depth + 1));
      visit(["{", ...entries.sort((a, b) => ((a[0] ?? "") < (b[0] ?? "") ? -1 : 1)).flat(), "}"]);
    } else visit(piecesOf(node, kind, scope, expand));
  }
  return tokens;
}

export const anonymous = (tokens: CodeTokens): string => tokens.map((each) => (each[0] === "§" ? "§" : each)).join(" ");
export const isLiteral = (token: string): boolean => token[0] === '"' || token[0] === "#";

/** Made of constants alone. */
export function isConstant(tokens: CodeTokens): boolean {
  return tokens.every((token) => isLiteral(token) || /^([^\w§$]+|\w+:|not|and|or|is|in)$/.test(token));
}

/** Whether a condition comes out the same way on every run, and which. */
export function truthOf(condition: SgNode | null, scope: FileScope, depth = 0): boolean | null {
  if (!condition || depth > 8) return null;
  const node = bare(condition);
  const [kind, text] = [kindOf(node), node.text()];
  const inner = (part: SgNode | null | undefined): boolean | null => truthOf(part ?? null, scope, depth + 1);
  if (/^(false|False|None|null|undefined|0|""|''|\(\))$/.test(text)) return false;
  if (/^(true|number|integer|float|string|tuple)$/.test(kind)) return true;
  if (kind === "identifier") return inner(fixedValue(node, scope));
  const [left, right] = partsOf(node);
  if (kind === "not_operator" || (kind === "unary_expression" && text[0] === "!")) {
    const truth = inner(left);
    return truth === null ? null : !truth;
  }
  if (!left || !right || !/^(binary_expression|(boolean|comparison)_operator)$/.test(kind)) return null;
  const operator = textOf(node.child(1));
  if (/^(&&|and|\|\||or)$/.test(operator)) {
    const decides = /^(\|\||or)$/.test(operator);
    const sides = [inner(left), inner(right)];
    return sides.includes(decides) ? decides : sides.includes(null) ? null : !decides;
  }
  const [a, b] = [constantOf(left, kindOf(left)), constantOf(right, kindOf(right))];
  if (!a || !b) return null;
  if (/^[=!]==?$/.test(operator)) return (a === b) === (operator[0] === "=");
  const difference = Number(a.slice(1)) - Number(b.slice(1));
  return operator === ">" ? difference > 0 : operator === "<" ? difference < 0 : null;
}

/** The value of a variable that is set once. */
export function fixedValue(name: SgNode, scope: FileScope): SgNode | null {
  const binding = scope.lookUp(name.text(), name);
  if (!binding || isFunction(binding.value)) return null;
  const word = name.text().replaceAll("$", "\\$");
  const changes = new RegExp(`\\b${word}\\s?([-+*|&?]{0,2}=(?![=>])|\\+\\+|--)|(\\+\\+|--)${word}\\b`, "g");
  const { block, value } = binding;
  const fixed = (): SgNode[] => ((block.text().match(changes)?.length ?? 0) > 1 ? [] : [value]);
  return scope.remembered(`fixed ${value.id()}`, fixed)[0] ?? null;
}

function constantOf(node: SgNode, kind: string): string | null {
  if (/^(true|false|null|none|undefined)$/.test(kind)) return `#${constants[node.text()] ?? node.text()}`;
  if (/^(number|integer|float)$/.test(kind)) {
    const text = node.text().replaceAll("_", "").toLowerCase();
    return `#${text.length < 16 && !Number.isNaN(Number(text)) ? Number(text) : text}`;
  }
  if (kind === "regex") return `"${node.text()}`;
  if (kind === "concatenated_string") return `"${partsOf(node).map(unquoted).join("")}`;
  if (kind !== "string" && kind !== "template_string") return null;
  const isFilledIn = partsOf(node).some((part) => /^(template_substitution|interpolation)$/.test(kindOf(part)));
  return isFilledIn ? null : `"${unquoted(node).replace(/\\[xu][\da-f]{2,4}/gi, (code) => code.toLowerCase())}`;
}

function nameOf(name: string, scope: FileScope): string {
  const imported = scope.imports.get(name);
  if (imported) return imported.original.split(".").at(-1) ?? name;
  return /^[A-Z]|^(len|str|int|float|bool|list|dict|set|tuple|bytes|type|sorted)$/.test(name) ? name : `§${name}`;
}

function piecesOf(
  node: SgNode,
  kind: string,
  scope: FileScope,
  expand?: Expand,
): (SgNode | string | null | undefined)[] {
  if (kind === "shorthand_property_identifier")
    return [`${node.text()}:`, ...(expand?.(node.text(), node) ?? [nameOf(node.text(), scope)])];
  if (kind === "pair" || kind === "keyword_argument") return [`${unquoted(partsOf(node)[0])}:`, field(node, "value")];
  if (/^(as|satisfies|non_null)_expression$/.test(kind)) return [partsOf(node)[0]];
  if (kind === "member_expression" || kind === "attribute") {
    const parts = partsOf(node);
    const name = textOf(parts.at(-1));
    // `shop.total` and `total` are one thing, imported in two ways.
    return parts[0] && isImported(parts[0], scope) ? [name] : [parts[0], `.${name}`];
  }
  if (kind === "arrow_function" || kind === "function_expression") return ["=>", field(node, "body")];
  if (kind === "arguments" || kind === "argument_list") return ["()", ...partsOf(node)];
  if (/^string_(fragment|content)$/.test(kind)) return [`"${node.text()}`];
  if (/^(string_(start|end)|`)$/.test(kind)) return [];
  if (kind === "jsx_text") return node.text().split(/\s+/);
  const children = node.children();
  return children.length > 0 ? children : [node.text()];
}

/** In Python, one test often imports a name that another gives to a variable of its own. */
function isImported(name: SgNode, scope: FileScope): boolean {
  if (kindOf(name) !== "identifier" || !scope.imports.has(name.text())) return false;
  return !scope.isPython || !scope.lookUp(name.text(), name);
}
