import { tokensOf } from "../syntax/parse-script";
import type { SourceText } from "../syntax/types";

// Valid code that the grammar trips over, spelled so that it does not. Every character keeps its place.

/** The grammar takes each `&` in JSX text or in an attribute for the start of `&amp;`. Babel knows which those are. */
export function withoutJsxAmpersands(source: SourceText): string {
  const { text } = source;
  if (!text.includes("&")) return text;
  const tokens = tokensOf(source);
  let [respelled, position] = ["", 0];
  for (const [index, { label, start, end }] of tokens.entries()) {
    const isAttribute = label === "string" && tokens[index - 2]?.label === "jsxName";
    if (label !== "jsxText" && !isAttribute) continue;
    respelled += text.slice(position, start) + text.slice(start, end).replaceAll("&", "+");
    position = end;
  }
  return respelled + text.slice(position);
}

/** In a page's script, what Jinja, Django, Handlebars or EJS fills in becomes a name, and their other tags go. */
export function withoutTemplateTags(script: string): string {
  const blank = (tag: string): string => tag.replace(/[^\n]/g, " ");
  return script
    .replace(
      /\{\{\{[^{}]{1,500}\}\}\}|\{\{(?![{#/]).{1,500}?\}\}|<%[=-].{1,500}?%>/gs,
      (tag) => `_${blank(tag.slice(1))}`,
    )
    .replace(/\{%.{1,500}?%\}|\{#.{1,500}?#\}|\{\{[#/].{1,500}?\}\}|<%.{1,500}?%>/gs, blank);
}
