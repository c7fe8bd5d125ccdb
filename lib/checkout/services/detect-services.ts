import { createHash } from "node:crypto";
import type { Part, Service, TableStep } from "../../domain/projects/app-spec";
import type { ProjectFiles } from "../stacks/project-files";
import { findDatabase } from "./detect/find-database";
import { readGeneratedTypes } from "./detect/generated-types";
import { inferredSteps } from "./detect/inferred-steps";
import { publishedByHand } from "./detect/published-by-hand";
import { findAll, mentions, readSources, type SchemaSource } from "./detect/read-sources";
import { findSqlFiles, type SqlFiles } from "./detect/sql-files";
import { readHistory } from "./detect/sql-history";
import { readTableCalls } from "./detect/table-calls";
import { toolSteps } from "./detect/tool-steps";

const codeFile = /\.([cm]?[jt]sx?|vue|svelte|astro|py|html|prisma)$|(^|\/)(\.env[\w.]*|supabase\/config\.toml)$/;

/** The services that an app needs, from its files alone. Nothing is run. Supabase brings its own Postgres. */
export async function detectServices(project: ProjectFiles, parts: Part[]): Promise<Service[]> {
  const found = await findDatabase(project);
  if (!found) return [];
  const { kind, manifests } = found;
  const code = await readSources(project, codeFile, 2000);
  const byTool = await toolSteps({ project, parts, manifests, code });
  const sql = await findSqlFiles(project);
  const usesNeon = mentions(manifests, /"(@neondatabase\/serverless|@vercel\/postgres|@netlify\/neon)"\s*:/);
  const memoryStore = code.find(({ text }) => /^export const \w+(: \w+)? = new MemStorage\(/m.test(text))?.path;
  const service: Service = {
    kind,
    hosts: usesNeon ? findAll(code, /@([a-z\d.-]+\.neon\.tech)\b/g) : [],
    tables: tableSteps(kind, byTool, sql, code),
    ...(usesNeon && { usesNeon }),
    ...(memoryStore && { memoryStore }),
    ...sqlAlchemyDriver(manifests, code),
  };
  return [kind === "supabase" ? withSupabase(service, project, sql, code) : service];
}

function tableSteps(
  kind: Service["kind"],
  byTool: TableStep[],
  { loose, migrations, seeds }: SqlFiles,
  code: SchemaSource[],
): TableStep[] {
  if (byTool.length > 0 && (kind === "postgres" || migrations.length === 0)) return byTool;
  const step = (sources: SchemaSource[], isLoose = false): TableStep[] =>
    sources.length > 0 ? [{ kind: "files", files: sources.map(({ path }) => path), ...(isLoose && { isLoose }) }] : [];
  if (kind === "postgres") return step(loose, true);

  const types = code.find(({ text }) => /\b(type|interface) Database\b/.test(text) && /\bTables\s*:\s*\{/.test(text));
  const typed = types && readGeneratedTypes(types.text);
  const shape = typed?.tables.some(({ columns }) => columns.length > 0) ? typed : readTableCalls(code);
  const { before, after } = inferredSteps(shape, readHistory([...loose, ...migrations]));
  return [
    ...before,
    ...step(loose, true),
    ...step(migrations),
    ...after,
    ...step(seeds).map((each) => ({ ...each, isSeed: true })),
  ];
}

function withSupabase(service: Service, project: ProjectFiles, sql: SqlFiles, code: SchemaSource[]): Service {
  const projects = [
    ...findAll(code, /\/\/([a-z\d-]+)\.supabase\.co\b/g),
    ...findAll(code, /\bproject_?id\s*=\s*["']?([a-z]{20})\b/gi),
  ];
  const hasFunctions =
    project.paths.some((path) => /(^|\/)supabase\/functions\//.test(path)) ||
    mentions(code, /\.functions\s*\.invoke\b/);
  const keys = findAll(code, /\b(sb_secret_[\w-]+|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+)/g).filter(
    (key) =>
      key.startsWith("sb_") ||
      /"role"\s*:\s*"service_role"/.test(Buffer.from(key.split(".")[1] ?? "", "base64url").toString()),
  );
  return {
    ...service,
    hosts: [...service.hosts, ...new Set(projects.map((id) => `${id}.supabase.co`))],
    lacks: [
      ...(mentions(code, /\.on\(\s*["'`](broadcast|presence)\b/) ? ["realtime" as const] : []),
      ...(hasFunctions ? ["functions" as const] : []),
    ],
    publishedByHand: publishedByHand(code, [...sql.loose, ...sql.migrations]),
    serviceKeyHashes: keys.map((key) => createHash("sha256").update(key).digest("hex")),
  };
}

/** SQLAlchemy takes its driver from the address, and assumes psycopg2 where none is named. */
function sqlAlchemyDriver(manifests: SchemaSource[], code: SchemaSource[]): Pick<Service, "driver"> {
  const namesItself = mentions(code, /(replace|sub)\([^)]*postgres|drivername/);
  if (namesItself || !mentions(manifests, /sqlalchemy|sqlmodel/i)) return {};
  if (mentions(code, /create_async_engine/) && mentions(manifests, /\basyncpg\b/)) return { driver: "asyncpg" };
  return mentions(manifests, /\bpsycopg\b/) && !mentions(manifests, /\bpsycopg2/) ? { driver: "psycopg" } : {};
}
