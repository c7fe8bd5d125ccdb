import { readInside } from "../../checkout/files/read-text";
import type { WorkingFiles } from "../../checkout/files/working-files";
import { blocks, type Finding, isMinor, type Verdict } from "../../domain/gates/verdict";
import { redact } from "../../domain/secrets/redact";

const mostFindings = 6;
const mostDetailCharacters = 1200;

/** The short packet that a failure hands to the next attempt: each finding with its few lines, never a raw log. */
export async function describeFailures(files: WorkingFiles, verdicts: Verdict[]): Promise<string> {
  const parts: string[] = [];
  for (const { id, headline, ...verdict } of verdicts.filter(blocks)) {
    const findings = verdict.findings.filter((finding) => !isMinor(finding));
    parts.push(`### ${id}: ${headline}`, await describeFindings(files, findings));
  }
  return parts.filter(Boolean).join("\n");
}

export async function describeFindings(files: WorkingFiles, findings: Finding[]): Promise<string> {
  const parts: string[] = [];
  for (const finding of findings.slice(0, mostFindings)) parts.push(await describeFinding(files, finding));
  if (findings.length > mostFindings) parts.push(`And ${findings.length - mostFindings} more.`);
  return parts.join("\n");
}

async function describeFinding(files: WorkingFiles, { file, line, headline, detail, fix }: Finding): Promise<string> {
  const place = file === null ? "" : ` (${file}${line === null ? "" : `:${line}`})`;
  const source = file === null || line === null ? "" : await linesAround(files, file, line);
  return [`- ${headline}${place}`, detail.slice(0, mostDetailCharacters) || fix, redact(source)]
    .filter(Boolean)
    .join("\n");
}

/** The path came out of a command that the builder's code ran, so it is trusted no more than the builder. */
async function linesAround(files: WorkingFiles, given: string, line: number): Promise<string> {
  const source = await readInside(files, given);
  if (source === null) return "";
  const first = Math.max(1, line - 2);
  const lines = source.split("\n").slice(first - 1, line + 2);
  return lines.map((text, index) => `${first + index} | ${text.slice(0, 200)}`).join("\n");
}
