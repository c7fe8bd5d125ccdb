// Each pattern is bounded, so that a minified file of megabytes is still read in linear time.
const styleReference =
  /(?<![\w.])url\(\s{0,20}(?:"([^"\n]{1,2000})"|'([^'\n]{1,2000})'|([^\s"'()]{1,2000}))\s{0,20}\)|@import\s{0,20}(?:"([^"\n]{1,2000})"|'([^'\n]{1,2000})')/g;
const moduleReference =
  /(?<![\w.@])(?:from|import|import\s?\(|importScripts\()\s{0,20}(["'`])((?:https?:|\.{0,2}\/)[^\s"'`]{1,2000})\1(?!\s{0,20}\+)/g;

/** What `url()` and `@import` name, as written. */
export function namedByStyles(text: string): string[] {
  return [...text.matchAll(styleReference)].map((match) => match.slice(1).find(Boolean) ?? "");
}

/** What a module imports by address, as written. A package's bare name is left to the page's import map. */
export function namedByImports(text: string): string[] {
  return [...text.matchAll(moduleReference)].map((match) => match[2] ?? "");
}
