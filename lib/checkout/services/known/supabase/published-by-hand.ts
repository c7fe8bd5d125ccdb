import { mentions, type SchemaSource } from "../../detect/read-sources";

/** The tables that the code listens to, where no SQL file says which ones send their changes. */
export function publishedByHand(code: SchemaSource[], sql: SchemaSource[]): string[] {
  if (mentions(sql, /\bsupabase_realtime\b/i)) return [];
  const wishes = code.flatMap(({ text }) => [...text.matchAll(/postgres_changes\b([^}]{0,400})/g)]);
  // With no table, or one that a variable names, it could be any.
  const tables = wishes.map(([, wish = ""]) => /\btable\s*[:=]\s*["'`]([\w -]+)["'`]/.exec(wish)?.[1] ?? "*");
  return [...new Set(tables)].sort();
}
