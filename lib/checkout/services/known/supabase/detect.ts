import { createHash } from "node:crypto";
import type { Service, TableStep } from "../../../../domain/projects/app-spec";
import type { AppReading } from "../../detect/read-app";
import { findAll, mentions, type SchemaSource } from "../../detect/read-sources";
import { filesStep, findSqlFiles, type SqlFiles } from "../../detect/sql-files";
import { readHistory } from "../../detect/sql-history";
import { toolSteps } from "../../detect/tool-steps";
import { readClient } from "../postgres/read-client";
import { readGeneratedTypes } from "./generated-types";
import { inferredSteps } from "./inferred-steps";
import { publishedByHand } from "./published-by-hand";
import { readTableCalls } from "./table-calls";

const supabasePackage = /"@supabase\/(supabase-js|ssr|auth-helpers-\w+)"\s*:|"@nuxtjs\/supabase"\s*:/;

export async function detectSupabase(app: AppReading): Promise<Omit<Service, "kind"> | null> {
  if (!(await usesSupabase(app))) return null;
  const { project, manifests } = app;
  const code = await app.code();
  const sql = await findSqlFiles(project);
  const byTool = sql.migrations.length === 0 ? await toolSteps({ ...app, code }) : [];
  const { hosts, ...client } = readClient(manifests, code);
  const projects = [
    ...findAll(code, /\/\/([a-z\d-]+)\.supabase\.co\b/g),
    ...findAll(code, /\bproject_?id\s*=\s*["']?([a-z]{20})\b/gi),
  ];
  const hasFunctions =
    project.paths.some((path) => /(^|\/)supabase\/functions\//.test(path)) ||
    mentions(code, /\.functions\s*\.invoke\b/);
  return {
    hosts: [...hosts, ...new Set(projects.map((id) => `${id}.supabase.co`))],
    tables: byTool.length > 0 ? byTool : tableSteps(sql, code),
    ...client,
    lacks: [
      ...(mentions(code, /\.on\(\s*["'`](broadcast|presence)\b/) ? ["realtime" as const] : []),
      ...(hasFunctions ? ["functions" as const] : []),
    ],
    publishedByHand: publishedByHand(code, [...sql.loose, ...sql.migrations]),
    serviceKeyHashes: serviceKeysIn(code).map((key) => createHash("sha256").update(key).digest("hex")),
  };
}

async function usesSupabase({ project, manifests, pythonManifests, plumbing }: AppReading): Promise<boolean> {
  return (
    mentions(manifests, supabasePackage) ||
    mentions(pythonManifests, /(^|["'])supabase\b/m) ||
    project.paths.some((path) => /(^|\/)supabase\/(config\.toml|migrations\/.*\.sql)$/.test(path)) ||
    mentions(await plumbing(), /\/@supabase\/supabase-js\b|\.supabase\.co\/rest\/v1/)
  );
}

function tableSteps({ loose, migrations, seeds }: SqlFiles, code: SchemaSource[]): TableStep[] {
  const types = code.find(({ text }) => /\b(type|interface) Database\b/.test(text) && /\bTables\s*:\s*\{/.test(text));
  const typed = types && readGeneratedTypes(types.text);
  const shape = typed?.tables.some(({ columns }) => columns.length > 0) ? typed : readTableCalls(code);
  const { before, after } = inferredSteps(shape, readHistory([...loose, ...migrations]));
  return [
    ...before,
    ...filesStep(loose, { isLoose: true }),
    ...filesStep(migrations),
    ...after,
    ...filesStep(seeds, { isSeed: true }),
  ];
}

function serviceKeysIn(code: SchemaSource[]): string[] {
  return findAll(code, /\b(sb_secret_[\w-]+|eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+)/g).filter(
    (key) =>
      key.startsWith("sb_") ||
      /"role"\s*:\s*"service_role"/.test(Buffer.from(key.split(".")[1] ?? "", "base64url").toString()),
  );
}
