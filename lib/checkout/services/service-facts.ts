import { createHmac } from "node:crypto";
import type { Service } from "../../domain/projects/app-spec";

export type ServicePort = { name: "postgres" | "supabase" | "neon"; port: number; hosts: string[] };

export const usualPorts = { postgres: 5432, supabase: 54321, neon: 54330 };

// These open nothing but a throw-away database. They never change, so that a build that holds one stays good.
const jwtSecret = "not-a-secret-only-for-the-test-copy-of-supabase";
export const supabaseKeys = { jwtSecret, anonKey: keyFor("anon"), serviceKey: keyFor("service_role") };

const database = "(?:PG|(?:^|_)(?:POSTGRES(?:QL)?|PG|DB|DATABASE)_)";
const otherDatabase =
  /MONGO|MYSQL|MARIA|REDIS|SQLITE|TURSO|LIBSQL|FIREBASE|MSSQL|ORACLE|NOTION|INFLUX|VECTOR|ASTRA|SHADOW/;

/** The first that fits a variable's name. */
const facts: [fact: string, name: RegExp][] = [
  [
    "supabase.serviceKey",
    /SUPABASE_(\w+_)?(SERVICE(_ROLE)?(_KEY|_SECRET)?|SECRET_(\w+_)?KEY|ADMIN_KEY)$|^SERVICE_ROLE_KEY$/,
  ],
  ["supabase.jwtSecret", /SUPABASE_(\w+_)?JWT_SECRET$/],
  ["supabase.anonKey", /SUPABASE_(\w+_)?(KEY|ANON)$|^ANON_KEY$/],
  ["supabase.projectId", /SUPABASE_(PROJECT_)?(ID|REF)$/],
  ["supabase.url", /SUPABASE_(PROJECT_|API_|PUBLIC_)?URL$/],
  [
    "postgres.url",
    /(^|_)(DATABASE|DB|POSTGRES(QL)?|PG|NEON)_((PRISMA|DIRECT|POOLER)_)?(UR[LI]|DSN|CONNECTION_STRING)(_|$)/,
  ],
  ["postgres.url", /^DIRECT_URL$/],
  ["postgres.host", new RegExp(`${database}HOST(NAME|_UNPOOLED)?$|^POSTGRES_SERVER$`)],
  ["postgres.port", new RegExp(`${database}PORT$`)],
  ["postgres.user", new RegExp(`${database}USER(NAME)?$`)],
  ["postgres.password", new RegExp(`${database}PASS(WORD)?$`)],
  ["postgres.database", new RegExp(`${database}(DATABASE|DB|NAME|DBNAME)$`)],
];

/** Which fact of a service a variable wants, if any. */
export function factFor(settingName: string, services: Service[]): string | null {
  const name = settingName.toUpperCase();
  if (services.length === 0 || otherDatabase.test(name)) return null;
  const hasSupabase = services.some(({ kind }) => kind === "supabase");
  const fact = facts.find(([each, pattern]) => pattern.test(name) && (hasSupabase || each.startsWith("postgres")))?.[0];
  const driver = services.find((service) => service.driver)?.driver;
  return fact === "postgres.url" && driver ? `${fact}+${driver}` : (fact ?? null);
}

/** What drivers read for themselves, so that the app's own code may never spell it. */
export function impliedVariables(services: Service[], ports?: ServicePort[]): [name: string, value: string][] {
  if (!services.some(({ kind }) => kind === "postgres")) return [];
  const names = ["DATABASE_URL", "POSTGRES_URL", "PGHOST", "PGPORT", "PGUSER", "PGPASSWORD", "PGDATABASE"];
  return names.map((name) => [name, factValue(factFor(name, services) ?? "", ports)]);
}

/** Empty for a fact that `factFor` never gives. */
export function factValue(fact: string, ports: ServicePort[] = []): string {
  const portOf = (name: ServicePort["name"]): number =>
    ports.find((each) => each.name === name)?.port ?? usualPorts[name];
  const [name = "", driver] = fact.split("+");
  const values: Record<string, string> = {
    "postgres.url": `postgresql${driver ? `+${driver}` : ""}://postgres:postgres@localhost:${portOf("postgres")}/app`,
    "postgres.host": "localhost",
    "postgres.port": String(portOf("postgres")),
    "postgres.user": "postgres",
    "postgres.password": "postgres",
    "postgres.database": "app",
    "supabase.url": `http://localhost:${portOf("supabase")}`,
    "supabase.anonKey": supabaseKeys.anonKey,
    "supabase.serviceKey": supabaseKeys.serviceKey,
    "supabase.jwtSecret": jwtSecret,
    "supabase.projectId": standInProject,
  };
  return values[name] ?? "";
}

/** Some apps build their address from it, so the stand-in answers for that host too. */
export const standInProject = "wheelhousetestcopyof";

function keyFor(role: string): string {
  const parts = [
    { alg: "HS256", typ: "JWT" },
    { iss: "supabase", role, iat: 1_700_000_000, exp: 4_000_000_000 },
  ];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", jwtSecret).update(signed).digest("base64url")}`;
}
