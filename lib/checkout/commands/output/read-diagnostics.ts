import type { Diagnostic } from "../../../domain/projects/command-result";
import { omissionMark } from "../../../sandbox/process/capped-output";

const file = String.raw`(?<file>[^\s:][^:]*?\.[a-zA-Z]\w*)`;
const pattern = (source: string): RegExp => new RegExp(source);

/** Tried in order on each line. */
const oneLineForms = [
  // tsc, plain and pretty
  pattern(String.raw`^${file}(\((?<line>\d+),\d+\):|:(?<line2>\d+):\d+ -) error (?<rule>TS\d+): (?<message>.+)`),
  /^error (?<rule>TS\d+): (?<message>.+)/,
  // mypy
  pattern(String.raw`^${file}:(?<line>\d+)(:\d+)?: error: (?<message>.+?)(  \[(?<rule>[\w-]+)\])?$`),
  // flake8, pylint, and ruff's short form
  pattern(String.raw`^${file}:(?<line>\d+):\d+: (?<rule>[A-Z]+\d+):? (\[\*\] )?(?<message>.+)`),
  // Formatters, which name only the file
  pattern(String.raw`^(\[warn\]|[Ww]ould reformat:?) ${file}$`),
  pattern(String.raw`^\s*(?!at )${file}:(?<line>\d+)(:\d+)?(:| -) (?!\s*(note|warning|info)\b)(?<message>.+)`),
];
const biomeHeading = pattern(String.raw`^${file}(:(?<line>\d+):\d+)? (?<rule>[\w/]+)( +FIXABLE)? +━+$`);
const eslintRow = /^\s+(?<line>\d+):\d+\s+(?<level>error|warning)\s+(?<message>.+?)(\s{2,}(?<rule>[\w@/-]+))?$/;
const xoRow = /^\s+✖\s+(?<line>\d+):\d+\s+(?<message>.+?)(\s{2,}(?<rule>[\w@/-]+))?$/;
const nextRow = /^(?<line>\d+):\d+\s+Error: (?<message>.+?)(\s{2,}(?<rule>[\w@/-]+))?$/;
const fileHeading = pattern(String.raw`^\s*${file}(:\d+:\d+)?$`);
const ruffPlace = pattern(String.raw`^\s*--> ${file}:(?<line>\d+):\d+$`);
const ruffHeading = /^((?<rule>[A-Z]+\d+|[a-z-]+(?=:)):? )?(\[\*\] )?(?<message>.+)/;

/** The complaints that made a type checker, a linter or a build fail. Warnings count only where they are the cause. */
export function readDiagnostics(output: string): Diagnostic[] {
  const lines = output.split("\n").map((line) => line.slice(0, 1000).trimEnd());
  const warningsFail = /too many warnings|Some warnings were emitted/i.test(output);
  const diagnostics: Diagnostic[] = [];
  let heading: string | undefined;
  for (const [index, line] of lines.entries()) {
    heading = fileHeading.exec(line)?.groups?.file ?? heading;
    const row = (eslintRow.exec(line) ?? xoRow.exec(line) ?? nextRow.exec(line))?.groups;
    const biome = biomeHeading.exec(line)?.groups;
    const ruff = ruffPlace.exec(line)?.groups;
    if (row) {
      if (row.level !== "warning" || warningsFail) diagnostics.push(diagnostic({ ...row, file: heading }));
    } else if (biome) {
      const [, sign = "", message] = /^\s*(\S) (.+)/.exec(lines[index + 2] ?? "") ?? [];
      if (/[×✖]/.test(sign) || (warningsFail && /[!⚠]/.test(sign))) diagnostics.push(diagnostic({ ...biome, message }));
    } else if (ruff) {
      diagnostics.push(diagnostic({ ...ruff, ...ruffHeading.exec(lines[index - 1] ?? "")?.groups }));
    } else if (line.startsWith("Type error: ")) {
      const place = /:(\d+):\d+$/.exec(lines[index - 1] ?? "");
      diagnostics.push(diagnostic({ file: heading, line: place?.[1], message: line }));
    } else {
      const found = oneLineForms.find((form) => form.test(line))?.exec(line)?.groups;
      if (found) diagnostics.push(diagnostic(found));
    }
  }
  return diagnostics;
}

/** Biome lists only its first 20, and Next.js and mypy can stop at one. */
export function listIsIncomplete(output: string): boolean {
  return (
    output.includes(omissionMark) ||
    /Diagnostics not shown|^Type error: |errors prevented further checking/m.test(output)
  );
}

function diagnostic({ file, line, line2, rule, message }: Record<string, string | undefined>): Diagnostic {
  return {
    file: file?.replace(/^\.\//, "") ?? null,
    line: Number(line ?? line2) || null,
    rule: rule ?? null,
    message: message?.trim() ?? "The file is not formatted.",
  };
}
