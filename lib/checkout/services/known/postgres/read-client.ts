import type { Service } from "../../../../domain/projects/app-spec";
import { findAll, mentions, type SchemaSource } from "../../detect/read-sources";

/** How the app's code reaches Postgres. */
export function readClient(
  manifests: SchemaSource[],
  code: SchemaSource[],
): Pick<Service, "hosts" | "usesNeon" | "memoryStore" | "driver"> {
  const usesNeon = mentions(manifests, /"(@neondatabase\/serverless|@vercel\/postgres|@netlify\/neon)"\s*:/);
  const memoryStore = code.find(({ text }) => /^export const \w+(: \w+)? = new MemStorage\(/m.test(text))?.path;
  return {
    hosts: usesNeon ? findAll(code, /@([a-z\d.-]+\.neon\.tech)\b/g) : [],
    ...(usesNeon && { usesNeon }),
    ...(memoryStore && { memoryStore }),
    ...sqlAlchemyDriver(manifests, code),
  };
}

/** SQLAlchemy takes its driver from the address, and assumes psycopg2 where none is named. */
function sqlAlchemyDriver(manifests: SchemaSource[], code: SchemaSource[]): Pick<Service, "driver"> {
  const namesItself = mentions(code, /(replace|sub)\([^)]*postgres|drivername/);
  if (namesItself || !mentions(manifests, /sqlalchemy|sqlmodel/i)) return {};
  if (mentions(code, /create_async_engine/) && mentions(manifests, /\basyncpg\b/)) return { driver: "asyncpg" };
  return mentions(manifests, /\bpsycopg\b/) && !mentions(manifests, /\bpsycopg2/) ? { driver: "psycopg" } : {};
}
