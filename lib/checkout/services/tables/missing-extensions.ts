type Extension = {
  /** What the owner goes without. */
  loss: string;
  /** Marks what Postgres says of a statement that needs it. */
  uses: RegExp;
  /** Just enough for the app's tables and triggers to work. */
  standInSql?: string;
};

const requestSql =
  "url text, body jsonb = '{}', params jsonb = '{}', headers jsonb = '{}', timeout_milliseconds int = 0";

/** Hosted databases have these, and ours does not. */
const known: Record<string, Extension> = {
  pg_cron: { loss: "The database's timed jobs do not run in the test copy.", uses: /\bcron[".]/ },
  pg_net: {
    loss: "The database's calls to other sites are not sent from the test copy.",
    uses: /\b(net|supabase_functions)[".]/,
    standInSql: `create schema if not exists net; grant usage on schema net to public;
      create or replace function net.http_post(${requestSql}) returns bigint language sql as 'select 0';
      create or replace function net.http_get(${requestSql}) returns bigint language sql as 'select 0'`,
  },
  vector: {
    loss: "Search by likeness does not work in the test copy.",
    uses: /\b(vector|halfvec|ivfflat|hnsw)\b|<=>|<->|<#>/i,
    standInSql: "create domain public.vector as text",
  },
  supabase_vault: { loss: "The database's store of secrets is not in the test copy.", uses: /\bvault[".]/ },
  pgjwt: { loss: "The database cannot sign its own tokens in the test copy.", uses: /\b(sign|verify)\s*\(/i },
  postgis: { loss: "Map searches do not work in the test copy.", uses: /\b(geography|geometry|st_\w+)\b/i },
};

export function extensionNamed(name: string): Extension {
  const uses = new RegExp(`\\b${name.replace(/^pg_?/, "").replace(/\W/g, ".")}\\b`, "i");
  const other = { loss: `The test database lacks the add-on “${name}”, so what needs it was left out.`, uses };
  return Object.hasOwn(known, name) ? (known[name] ?? other) : other;
}

/** On Supabase these are switched on in a web console, so a migration may use one that none makes. */
export const switchedOnByHand = ["pg_cron", "pg_net", "supabase_vault", "vector"];

/** Columns of the missing types hold plain text. */
export function withPlainTypes(statement: string): string {
  const sized = /(?:"?\w+"?\.)?"?\b(?:vector|halfvec|geography|geometry)"?\s*\([\w\s,]+\)/gi;
  return statement.replace(sized, "text").replace(/"?\bextensions"?\."?vector\b"?/gi, "text");
}
