import type { SourceFile } from "../../../analysis/code/source-file";
import { isTestFile } from "../../../domain/file-kinds";
import { oneOf } from "../../../domain/one-of";
import { findKinds, oneLine, sighting } from "../read/nodes";
import type { CodeSighting } from "../read/types";

/** `isWide` when it covers a whole file, or every rule from there on. `code` is the line that it is about. */
export type Suppression = CodeSighting<"types" | "style" | "coverage"> & { isWide: boolean; code: string };

const hint =
  /@ts-|lint|biome-ignore|noqa|type:\s*ignore|pyright:|mypy:|ruff:|pragma|(istanbul|[cv]8) ignore|node:coverage/i;

const directives: [RegExp, Suppression["kind"], "wide"?][] = [
  [/^@ts-nocheck|^mypy:\s*ignore[-_]errors/, "types", "wide"],
  [
    oneOf(
      /^@ts-(ignore|expect-error)/,
      /(^|#\s*)(type|pyright|ty):\s*ignore/,
      /^mypy:\s*(disable|allow|no)[-_]/,
      /^pyright:\s*(basic|\w+\s*=\s*false)/,
    ),
    "types",
  ],
  [
    oneOf(
      /^(es|ox|ts)lint[-:]disable\s*($|--)/i,
      /^biome-ignore-(all|start)\s+lint\s*:/i,
      /^(ruff|flake8)\s*:\s*noqa\s*$/i,
      /^pylint:\s*(skip-file|disable\s*=\s*all)/i,
      /^deno-lint-ignore-file\s*$/i,
    ),
    "style",
    "wide",
  ],
  [
    oneOf(
      /^(es|ox|ts)lint[-:]disable/i,
      /^eslint\s+\S+\s*:\s*["'[]*(off|0)/i,
      /^biome-ignore\S*\s+lint/i,
      /(^|#\s*)((ruff|flake8)\s*:\s*)?noqa\b/i,
      /(^|#\s*)pylint:\s*disable|^deno-lint-ignore/i,
    ),
    "style",
  ],
  [/^(istanbul|[cv]8) ignore file/, "coverage", "wide"],
  [
    /^(istanbul|[cv]8) ignore (?!stop)|^node:coverage (disable|ignore)|(^|#\s*)pragma:?\s*no\s*(cover|branch)/i,
    "coverage",
  ],
];

/** Comments that tell a checker to look away. */
export function suppressionsIn(file: SourceFile): Suppression[] {
  if (!hint.test(file.text)) return [];
  const isTest = isTestFile(file.path);
  const lines = file.text.split("\n");
  return findKinds(file.tree(), ["comment"], `(?i)${hint.source}`).flatMap((node) => {
    const said = node
      .text()
      .slice(0, 500)
      .replace(/^[/*#\s]+/, "")
      .replace(/\*\/$/, "")
      .trim();
    // In a test, an expected type error is a claim like any other.
    if (isTest && said.startsWith("@ts-expect-error")) return [];
    const heads =
      node.range().start.column === 0 &&
      /^type:\s*ignore/.test(said) &&
      node.prevAll().every((each) => each.kind() === "comment");
    const found = directives.filter(([pattern, kind]) => pattern.test(said) && !(isTest && kind === "coverage"));
    const { line, column } = node.range().start;
    const code = oneLine(lines[line]?.slice(0, column).trim() || (lines[line + 1] ?? ""));
    return found
      .filter(([, kind], index) => found[index - 1]?.[1] !== kind)
      .map(([, kind, wide]) => ({ ...sighting(kind, file, node), isWide: wide !== undefined || heads, code }));
  });
}
