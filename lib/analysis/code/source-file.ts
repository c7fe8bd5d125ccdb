import type { SgNode } from "@ast-grep/napi";
import { type Language, languageOf, parseCode } from "./languages";

/** A file as text: no byte order mark, and `\n` for every line end. */
export type SourceFile = {
  path: string;
  /** Stands for its content. */
  id: string;
  text: string;
  language: Language | null;
  /** Parsed when first asked for, and shared by every gate. Only for a file that has a language. */
  tree: () => SgNode;
};

export function sourceFile(path: string, id: string, decoded: string): SourceFile {
  const text = decoded.replace(/\r\n?/g, "\n");
  let tree: SgNode | undefined;
  return { path, id, text, language: languageOf(path), tree: () => (tree ??= parseCode(path, text)) };
}

/** Counts from 1. */
export function lineOf(node: SgNode): number {
  return node.range().start.line + 1;
}
