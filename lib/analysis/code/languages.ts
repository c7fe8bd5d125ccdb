import python from "@ast-grep/lang-python";
import { Lang, parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import { withoutJsxAmpersands, withoutTemplateTags } from "./respell";

/** `script` is JavaScript or TypeScript, whose trees are alike. A `page` holds scripts among its markup. */
export type Language = "script" | "page" | "python";

registerDynamicLanguage({ python });

export function languageOf(path: string): Language | null {
  if (/\.([cm]?[jt]s|[jt]sx)$/i.test(path)) return "script";
  if (/\.(html?|vue|svelte|astro|ejs)$/i.test(path)) return "page";
  return /\.pyi?$/i.test(path) ? "python" : null;
}

/** Code that no gate of ours can read. */
export function isOtherLanguage(path: string): boolean {
  return /\.(go|rb|php|java|kts?|scala|cs|rs|swift|dart|exs?|c|cc|cpp|h|hpp|lua|pl|clj|hs)$/i.test(path);
}

/** Never fails: what makes no sense becomes ERROR nodes. A page gives its scripts, each on its own lines. */
export function parseCode(path: string, saved: string): SgNode {
  const language = languageOf(path);
  // The parser takes a zero byte for the end of the file.
  const text = saved.replaceAll("\0", " ");
  if (language === "python") return parse("python", text).root();
  if (language === "page") return parseOrRespell(Lang.TypeScript, onlyScripts(text), withoutTemplateTags);
  // One family of grammars, so that a rule meets the same kinds of node in JavaScript as in TypeScript.
  const grammar = /\.[cm]?ts$/i.test(path) ? Lang.TypeScript : Lang.Tsx;
  return parseOrRespell(grammar, text, () => withoutJsxAmpersands({ path, text }));
}

export function hasErrors(root: SgNode): boolean {
  return root.kind() === "ERROR" || root.find({ rule: { kind: "ERROR" } }) !== null;
}

function parseOrRespell(grammar: Lang, text: string, respell: (text: string) => string): SgNode {
  const root = parse(grammar, text).root();
  const respelled = hasErrors(root) ? respell(text) : text;
  return respelled === text ? root : parse(grammar, respelled).root();
}

/** The markup becomes blank lines. */
function onlyScripts(page: string): string {
  const blank = (text: string): string => text.replace(/[^\n]+/g, "");
  const frontMatter = /^---\n.*?\n(?=---)/s.exec(page)?.[0] ?? "";
  let kept = frontMatter.slice("---".length);
  let position = frontMatter.length;
  for (const script of page.matchAll(/(<script\b[^>]*>)(.*?)(?=<\/script\s*>)/gis)) {
    const [whole, tag = "", body = ""] = script;
    const type = /\btype\s*=\s*["']?([\w/+-]+)/i.exec(tag)?.[1] ?? "module";
    if (script.index < position || !/module|javascript|typescript/i.test(type)) continue;
    kept += `${blank(page.slice(position, script.index) + tag)};${body}`;
    position = script.index + whole.length;
  }
  return kept;
}
