import type { Change } from "../../../analysis/code/change";
import type { SourceFile } from "../../../analysis/code/source-file";
import { isTestFile } from "../../../domain/file-kinds";
import { changesInMigration, tablesInDrizzle, tablesInPrisma, tablesInPython } from "./read-models";
import { changesInCode, changesInSql, tablesInSql } from "./read-sql";
import { compareTables, type DeclaredTable, type ShapeChange } from "./shape";

/** `files` are those that say so. */
export type DatabaseChange = { changes: ShapeChange[]; files: string[] };

const notApplied = /(^|[\W_])(down|rollback|undo|seeds?|sample[_-]data)([\W_]|$)/i;
const isSql = (file: string): boolean => /\.sql$/i.test(file);

export function isMigration(file: string): boolean {
  return /(^|\/)(migrations?|versions)\//.test(file);
}

/** What the work changes in the database's shape. A table that only moves to another file is no change. */
export function findDatabaseChange({ files }: Change): DatabaseChange {
  const read = files
    .filter(({ path }) => !isTestFile(path) && !(isSql(path) && notApplied.test(path.replace(/.*\/\d[^/]*?_/, ""))))
    // Taking a migration away undoes nothing that it did.
    .filter(({ path, after }) => after || !isMigration(path))
    .map(({ path, before, after }) => {
      const old = new Set(stepsIn(before).map((step) => JSON.stringify(step)));
      const steps = stepsIn(after).filter((step) => !old.has(JSON.stringify(step)));
      return { path, steps, before: tablesIn(before), after: tablesIn(after) };
    });
  const declared = compareTables(
    read.flatMap(({ before }) => before),
    read.flatMap(({ after }) => after),
  );
  const all = [...declared, ...read.flatMap(({ steps }) => steps)];
  const folded = (name = ""): string => name.toLowerCase().replaceAll("_", "");
  const keyOf = ({ how, table, column }: ShapeChange): string => [how, folded(table), folded(column)].join();
  const added = new Set(all.filter(({ how, column }) => how === "adds" && !column).map(({ table }) => folded(table)));
  const isOfNewTable = ({ how, table, column }: ShapeChange): boolean =>
    added.has(folded(table)) && (column !== undefined || (how !== "adds" && how !== "removes"));
  return {
    changes: [...new Map(all.filter((each) => !isOfNewTable(each)).map((each) => [keyOf(each), each])).values()],
    files: read
      .filter(({ steps, before, after }) => steps.length + compareTables(before, after).length > 0)
      .map(({ path }) => path),
  };
}

function tablesIn(file: SourceFile | null): DeclaredTable[] {
  if (!file) return [];
  const { path, text, language } = file;
  if (path.endsWith(".prisma")) return tablesInPrisma(text);
  if (isSql(path)) return tablesInSql(text);
  if (language === "python") return [...tablesInSql(text), ...(isMigration(path) ? [] : tablesInPython(text))];
  return language === "script" ? [...tablesInSql(text), ...tablesInDrizzle(text)] : [];
}

function stepsIn(file: SourceFile | null): ShapeChange[] {
  if (file && isSql(file.path)) return changesInSql(file.text);
  if (file?.language !== "python" && file?.language !== "script") return [];
  return [...changesInCode(file.text), ...(isMigration(file.path) ? changesInMigration(file.text) : [])];
}
