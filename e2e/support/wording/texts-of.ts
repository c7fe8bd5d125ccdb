import type { JSXElement, JSXFragment, Node } from "@babel/types";

export type Text = { line: number; text: string };

/** Stands in for whatever is filled in later. It reads as one short word, and can start a sentence. */
export const hole = "X";

const inlineTags = "a|b|i|em|strong|span|bdi|code|kbd|time|Link";
const inlineName = new RegExp(`^(${inlineTags})$`);
const inlineMarkup = new RegExp(`</?(${inlineTags})\\b[^>]*>`, "g");
const blockMarkup = /<style\b.*?<\/style>|<[!/]?[a-z][^>]*>/is;

/** What this node itself says, in whole sentences. Strings inside its holes are nodes of their own. */
export function textsOf(node: Node, parent: Node | undefined): Text[] {
  const isJsx = node.type === "JSXElement" || node.type === "JSXFragment";
  const texts = isJsx ? (isInlineIn(parent, node) ? [] : jsxRuns(node)) : literalTexts(node, parent);
  return texts.map(({ line, text }) => ({ line, text: text.replace(/\s+/g, " ").trim() }));
}

function literalTexts(node: Node, parent: Node | undefined): Text[] {
  const text = isJoin(parent) ? null : spell(node);
  if (text === null) return [];
  // A page that is written as one template is read block by block.
  const pieces = /<\/\w+>/.test(text) ? text.replace(inlineMarkup, "").split(blockMarkup) : [text];
  return pieces.filter(Boolean).map((piece) => ({ line: lineOf(node), text: piece }));
}

function spell(node: Node): string | null {
  if (node.type === "StringLiteral") return node.value;
  if (node.type === "TemplateLiteral") return node.quasis.map(({ value }) => value.cooked ?? value.raw).join(hole);
  if (node.type !== "BinaryExpression" || !isJoin(node)) return null;
  const sides = [spell(node.left), spell(node.right)];
  return sides.every((side) => side === null) ? null : sides.map((side) => side ?? hole).join("");
}

/** A sentence runs on through holes and inline elements, and ends at any other element. */
function jsxRuns(element: JSXElement | JSXFragment): Text[] {
  const runs: Text[] = [{ line: lineOf(element), text: "" }];
  const read = (parent: JSXElement | JSXFragment): void => {
    for (const child of parent.children) {
      const run = runs.at(-1) as Text;
      if (child.type === "JSXText") run.text += child.value;
      else if (child.type === "JSXExpressionContainer") run.text += spell(child.expression)?.trim() === "" ? " " : hole;
      else if (child.type === "JSXElement" && isInlineIn(parent, child)) read(child);
      else runs.push({ line: child.loc?.end.line ?? run.line, text: "" });
    }
  };
  read(element);
  return runs;
}

/** True for a link or an emphasis within a sentence, and false for one that stands alone. */
function isInlineIn(parent: Node | undefined, node: Node): boolean {
  if (node.type !== "JSXElement" || (parent?.type !== "JSXElement" && parent?.type !== "JSXFragment")) return false;
  const { name } = node.openingElement;
  const hasText = parent.children.some((child) => child.type === "JSXText" && child.value.trim() !== "");
  return hasText && name.type === "JSXIdentifier" && inlineName.test(name.name);
}

function isJoin(node: Node | undefined): boolean {
  return node?.type === "BinaryExpression" && node.operator === "+";
}

function lineOf(node: Node): number {
  return node.loc?.start.line ?? 0;
}
