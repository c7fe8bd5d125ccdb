import { parseScript } from "../../analysis/syntax/parse-script";
import type { Parsed, SourceText } from "../../analysis/syntax/types";
import type { ToolRunner } from "../../checkout/checkout";
import { steadyText } from "../../checkout/commands/output/steady-text";
import type { Diagnostic } from "../../domain/projects/command-result";
import { notAmong } from "../introduced";
import { parseJson } from "./parse-json";
import { parsePython } from "./parse-python";

export type ChangedSource = { path: string; before: string | null; after: string };

type Parser = (sources: SourceText[], copy: ToolRunner) => Parsed[] | Promise<Parsed[]>;

const parsers: [RegExp, Parser][] = [
  [/\.([cm]?[jt]s|[jt]sx)$/i, (sources) => sources.map(parseScript)],
  [/\.jsonc?$/i, (sources) => sources.map(parseJson)],
  [/\.pyi?$/i, parsePython],
];

/** The syntax errors that a change brought in. No file is ever run. */
export async function findSyntaxErrors(
  copy: ToolRunner,
  files: ChangedSource[],
): Promise<{ errors: Diagnostic[]; unread: string[] }> {
  const errors: Diagnostic[] = [];
  const unread: string[] = [];
  for (const [names, parse] of parsers) {
    const matching = files.filter(({ path }) => names.test(path));
    if (matching.length === 0) continue;
    const sources = matching.flatMap(({ path, before, after }) =>
      [before ?? "", after].map((text) => ({ path, text: text.replace(/^\uFEFF/, "") })),
    );
    const parsed = await parse(sources, copy);
    for (const [index, { path, before }] of matching.entries()) {
      const [old, now] = [before === null ? [] : parsed[2 * index], parsed[2 * index + 1]];
      if (now) errors.push(...notAmong(now, old ?? [], ({ message }) => steadyText(message)).added);
      else unread.push(path);
    }
  }
  return { errors, unread };
}

export function hasParser(path: string): boolean {
  return parsers.some(([names]) => names.test(path));
}
