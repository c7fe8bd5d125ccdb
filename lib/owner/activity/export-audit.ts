import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import type { AuditPayload } from "../../domain/audit";
import { listAuditNames, walkAudit } from "../../store/audit/read-audit";
import { auditSentence } from "../../wording/activity/audit-sentence";
import { type ActivityFilter, toAuditFilter } from "./activity-filter";
import { placeFinder } from "./activity-view";

export const exportFormatSchema = z.enum(["csv", "json"]);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

/** Every matching row, oldest first, as the body of a download. Rows are read only as fast as they are taken. */
export function exportAudit(filter: ActivityFilter, format: ExportFormat): ReadableStream<Uint8Array> {
  const pieces = (format === "csv" ? asCsv : asJson)(exportedRows(filter));
  const encoder = new TextEncoder();
  return new ReadableStream({
    async pull(controller) {
      const piece = await pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(encoder.encode(piece.value));
    },
    async cancel() {
      await pieces.return();
    },
  });
}

/** The HTTP headers that go with `exportAudit`. */
export function exportHeaders(format: ExportFormat): Record<string, string> {
  return {
    "Content-Type": `${format === "csv" ? "text/csv" : "application/json"}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="wheelhouse-activity.${format}"`,
    "Cache-Control": "no-store",
  };
}

const columns = [
  "id",
  "at",
  "sentence",
  "project",
  "goal",
  "actor",
  "actionId",
  "stage",
  "outcome",
  "payload",
  "projectId",
  "goalId",
  "hash",
] as const;
type ExportedRow = Record<(typeof columns)[number], string | number | null | AuditPayload>;

async function* exportedRows(filter: ActivityFilter): AsyncGenerator<ExportedRow> {
  const placesOf = placeFinder(await listAuditNames());
  for await (const row of walkAudit(toAuditFilter(filter))) {
    const { project, goal } = placesOf(row);
    const names = { project: project?.name ?? null, goal: goal?.name ?? null };
    yield { ...row, at: row.at.toISOString(), sentence: auditSentence(row).sentence, ...names };
  }
}

async function* asJson(rows: AsyncIterable<ExportedRow>): AsyncGenerator<string, void> {
  yield "[";
  let separator = "";
  for await (const row of rows) {
    yield `${separator}\n${JSON.stringify(row)}`;
    separator = ",";
  }
  yield "\n]\n";
}

async function* asCsv(rows: AsyncIterable<ExportedRow>): AsyncGenerator<string, void> {
  const options = { record_delimiter: "windows", quoted_string: true } as const;
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  yield stringify([[...columns]], { ...options, bom: true });
  for await (const row of rows) yield stringify([columns.map((column) => toCell(row[column]))], options);
}

/**
 * The library's `escape_formulas` looks only at the first character. A spreadsheet may skip blanks before it, and one
 * that parts cells at semicolons or tabs ignores our quotes and starts a cell there, or after a line break.
 */
const formulaStart = /(?<=^|[;\t\r\n])(?=[\s\p{C}"]{0,64}[=+\-@＝＋－＠﹦﹢﹣﹫−]|[\s\p{C}"]{65})/gu;

function toCell(value: ExportedRow[keyof ExportedRow]): string | number | null {
  if (value === null || typeof value === "number") return value;
  return (typeof value === "string" ? value : JSON.stringify(value)).replace(formulaStart, "'");
}
