import { type ParserOptions, type ParserPlugin, parse } from "@babel/parser";
import type { Parsed, SourceText } from "./types";

const proposals: ParserPlugin[] = [
  "decoratorAutoAccessors",
  "deferredImportEvaluation",
  "deprecatedImportAssert",
  "explicitResourceManagement",
  "exportDefaultFrom",
  "sourcePhaseImports",
];

/** A file's name does not settle its dialect, so it is wrong only when no likely dialect accepts it. */
export function parseScript({ path, text }: SourceText): Parsed {
  let furthest = { position: -1, line: 1, message: "" };
  for (const options of dialects(path, text)) {
    try {
      parse(text, { ...options, attachComment: false });
      return [];
    } catch (error) {
      // Anything else is the parser's own limit, such as nesting too deep for the stack.
      if (!(error instanceof SyntaxError && "loc" in error)) return null;
      const { index, line } = error.loc as { index: number; line: number };
      if (index > furthest.position) furthest = { position: index, line, message: error.message };
    }
  }
  return [{ file: path, line: furthest.line, rule: "syntax", message: furthest.message.replace(/ \(\d+:\d+\)$/, "") }];
}

type Token = { label: string; start: number; end: number };

/** None when the file is not valid. */
export function tokensOf({ path, text }: SourceText): Token[] {
  for (const options of dialects(path, text)) {
    try {
      const { tokens } = parse(text, { ...options, attachComment: false, tokens: true });
      return (tokens ?? []).map(({ type, start, end }) => ({ label: type.label, start, end }));
    } catch {
      // The next dialect may accept it.
    }
  }
  return [];
}

function dialects(path: string, text: string): ParserOptions[] {
  const typescript = /\.[cm]?tsx?$/i.test(path);
  const language: ParserPlugin[] = typescript ? [["typescript", { dts: /\.d(\.\w+)?\.[cm]?ts$/.test(path) }]] : [];
  if (!typescript || /x$/i.test(path)) language.push("jsx");
  if (!typescript && /@(no)?flow\b/.test(text)) language.push("flow");
  return (["decorators-legacy", "decorators"] as const).flatMap((decorators): ParserOptions[] => {
    const plugins = [...language, decorators, ...proposals];
    return [
      // TypeScript can export names that are declared in other files.
      { plugins, sourceType: "module", allowUndeclaredExports: typescript },
      ...(/\.mjs$/i.test(path) ? [] : [{ plugins, sourceType: "commonjs" as const }]),
    ];
  });
}
