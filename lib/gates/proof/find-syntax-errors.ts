import { parseScript } from "../../analysis/syntax/parse-script";
import type { Parsed, SourceText } from "../../analysis/syntax/types";
import type { ToolRunner } from "../../checkout/checkout";
import { steadyText } from "../../checkout/commands/output/steady-text";
import type { Diagnostic } from "../../domain/projects/command-result";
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
      if (now) errors.push(...introduced(old ?? [], now));
      else unread.push(path);
    }
  }
  return { errors, unread };
}

function introduced(before: Diagnostic[], after: Diagnostic[]): Diagnostic[] {
  const known = before.map(({ message }) => steadyText(message));
  return after.filter(({ message }) => {
    const index = known.indexOf(steadyText(message));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

export function hasParser(path: string): boolean {
  return parsers.some(([names]) => names.test(path));
}
