import path from "node:path/posix";
import type { TableStep } from "../../../domain/projects/app-spec";
import type { ProjectFiles } from "../../stacks/project-files";
import { byNumber, readSources, type SchemaSource } from "./read-sources";
import { readHistory } from "./sql-history";

export type SqlFiles = { loose: SchemaSource[]; migrations: SchemaSource[]; seeds: SchemaSource[] };

const otherDialect = /\bauto_?increment\b|\bengine\s*=|^\s*pragma\s|create table (if not exists )?`/im;
const undoes = /(^|[\W_])(down|rollback|undo|drop|clean-?up|clear|delete|teardown|debug|test|verify|check)([\W_]|$)/i;
const changesTables = /^\s*(create\s+(or\s+replace\s+)?(table|policy|function|trigger|view|type)|alter\s+table)\b/im;

/** The app's SQL files that lead to its database, each list in the order that it applies. */
export async function findSqlFiles(project: ProjectFiles): Promise<SqlFiles> {
  const all = (await readSources(project, /\.sql$/i, 2000)).sort((a, b) => byNumber(a.path, b.path));
  const inSupabase = (pattern: string): SchemaSource[] =>
    all.filter((file) => new RegExp(`(^|/)supabase/${pattern}$`).test(file.path));
  // Supabase orders them as text. That matters where the numbers are dates of unequal length.
  const dated = inSupabase("migrations/[^/]+");
  const migrations = dated.every(({ path: file }) => /\/\d{8}[^/]*$/.test(file))
    ? dated.sort((a, b) => (a.path < b.path ? -1 : 1))
    : dated;
  const seeds = inSupabase(String.raw`(seed\.sql|seeds/[^/]+)`);
  const others = all.filter(
    (file) => !migrations.includes(file) && !seeds.includes(file) && !otherDialect.test(file.text),
  );

  const made = readHistory(migrations).tables;
  const newTables = new Map(
    others.map((file) => [file, [...readHistory([file]).tables].filter((table) => !made.has(table)).length]),
  );
  const makesTables = (file: SchemaSource): boolean => (newTables.get(file) ?? 0) > 0;
  const name = (file: SchemaSource): string => path.basename(file.path);
  // Beside a real history, a loose file counts only for the tables that the history lacks.
  if (migrations.length > 0) return { loose: others.filter(makesTables), migrations, seeds };

  const isNumbered = (file: SchemaSource): boolean => /^v?\d/i.test(name(file));
  const wanted = others.filter(
    (file) =>
      makesTables(file) ||
      (isNumbered(file)
        ? !/[\W_](down|rollback|undo)\.sql$/i.test(file.path)
        : !undoes.test(name(file)) && (changesTables.test(file.text) || /seed/i.test(name(file)))),
  );
  if (!wanted.some(makesTables)) return { loose: [], migrations, seeds };
  const rank = (file: SchemaSource): number => {
    if (isNumbered(file)) return 1;
    if (makesTables(file)) return /schema|init|setup/i.test(name(file)) ? 0 : 2;
    return changesTables.test(file.text) ? 3 : 4;
  };
  return { loose: wanted.sort((a, b) => rank(a) - rank(b)), migrations, seeds };
}

/** No step for no files. */
export function filesStep(sources: SchemaSource[], marks: { isLoose?: true; isSeed?: true } = {}): TableStep[] {
  return sources.length > 0 ? [{ kind: "files", files: sources.map(({ path: file }) => file), ...marks }] : [];
}
