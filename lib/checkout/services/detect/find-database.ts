import type { Service } from "../../../domain/projects/app-spec";
import type { ProjectFiles } from "../../stacks/project-files";
import { mentions, readSources, type SchemaSource } from "./read-sources";

const manifestFile = /(^|\/)(package\.json|requirements[\w.-]*\.txt|requirements\/\w+\.txt|pyproject\.toml|Pipfile)$/;
/** Where an app opens its database. Its components, which are most of its files, do not. */
const plumbingFile = /\.([cm]?[jt]s|py|html|prisma)$|(^|\/)\.env[\w.]*$/;

const supabasePackage = /"@supabase\/(supabase-js|ssr|auth-helpers-\w+)"\s*:|"@nuxtjs\/supabase"\s*:/;
const postgresPackage =
  /"(pg|pg-promise|postgres|slonik|@neondatabase\/serverless|@vercel\/postgres|@netlify\/neon|@prisma\/adapter-(pg|neon))"\s*:/;
const postgresPythonPackage = /\b(psycopg2?|asyncpg|pg8000)\b/i;
const otherPackage =
  /"(better-sqlite3|sqlite3?|@libsql\/client|mysql2?|mariadb|mongodb|mongoose|mssql|@planetscale\/database)"\s*:|\b(pymongo|motor|mongoengine|pymysql|mysqlclient|mysql-connector|aiosqlite)\b/i;
const otherInCode = /\b(sqlite3?|mysql|mongodb)(\+\w+)?:|\bimport sqlite3\b|["'](node|bun):sqlite|DATABASE_URL\W+file:/;
const postgresInCode = /\bpostgres(ql)?(\+\w+)?:\/\/|backends\.postg|\b(import|from) (psycopg|asyncpg|pg8000)/;
const readsAddress = /\b(env(iron)?\b\W{1,3}(get\W+)?|getenv\W+|config\W+)DATABASE_URL\b/;
/** Prisma, Drizzle, Knex, Sequelize and TypeORM each name their database in one of these ways. */
const namedDialect =
  /\b(?:provider|dialect|client|type)["']?\s*[:=]\s*["'](postgres(?:ql)?|pg|sqlite3?|better-sqlite3|turso|mysql2?|mongodb|sqlserver)["']/g;

export type FoundDatabase = { kind: Service["kind"]; manifests: SchemaSource[] };

/** Which database the app runs on, if it is one of ours. */
export async function findDatabase(project: ProjectFiles): Promise<FoundDatabase | null> {
  const manifests = await readSources(project, manifestFile, 50);
  const python = manifests.filter(({ path }) => !path.endsWith(".json"));
  if (mentions(manifests, supabasePackage) || mentions(python, /(^|["'])supabase\b/m))
    return { kind: "supabase", manifests };
  if (project.paths.some((path) => /(^|\/)supabase\/(config\.toml|migrations\/.*\.sql)$/.test(path))) {
    return { kind: "supabase", manifests };
  }

  const code = await readSources(project, plumbingFile, 150);
  if (mentions(code, /\/@supabase\/supabase-js\b|\.supabase\.co\/rest\/v1/)) return { kind: "supabase", manifests };
  return usesPostgres(manifests, python, code) ? { kind: "postgres", manifests } : null;
}

function usesPostgres(manifests: SchemaSource[], python: SchemaSource[], code: SchemaSource[]): boolean {
  const settings = code.filter(({ path }) =>
    /\.prisma$|drizzle|knexfile|data-?source|ormconfig|\b(db|database)\b/i.test(path),
  );
  const dialects = settings.flatMap(({ text }) => [...text.matchAll(namedDialect)].map((match) => match[1] ?? ""));
  if (dialects.length > 0) return dialects.some((dialect) => dialect.startsWith("p"));
  if (mentions(manifests, postgresPackage)) return true;
  const hasOther =
    mentions(manifests, otherPackage) || mentions(code, otherInCode) || mentions(code, /backends\.(sqlite|mysql)/);
  // Python apps often list a driver for their host, and never use it.
  if (mentions(python, postgresPythonPackage)) {
    return !hasOther || mentions(code, postgresInCode) || mentions(code, /DATABASE_URL|dj_database_url/);
  }
  const wouldLackDriver = mentions(python, /sqlalchemy|sqlmodel|django/i);
  return !hasOther && !wouldLackDriver && mentions(code, readsAddress);
}
