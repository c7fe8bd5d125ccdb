// Finds the rows that change, and who may hear of each.
import { readFileSync } from "node:fs";
import { openClient } from "../../postgres/program/postgres.mjs";

/**
 * @typedef {Record<string, unknown>} Row
 * @typedef {{ event?: string, schema?: string, table?: string, filter?: string }} Wish
 * @typedef {{ claims: { role: string }, wishes: Wish[], send: (ids: number[], data: object) => void }} Listener
 * @typedef {{ relation: string, schema: string, table: string, type: string, new: Row | null, old: Row | null,
 *   keys: string[], tellsOld: boolean, hasRowRules: boolean }} Change
 * @typedef {{ query: (sql: string, values?: unknown[]) => Promise<{ rows: Change[] }> }} Client
 */

const takeChanges = `
  with taken as (delete from wheelhouse.changes returning *)
  select relation::text, nspname as schema, relname as table, type, new, old,
    relreplident = 'f' as "tellsOld", relrowsecurity as "hasRowRules",
    array(select attname::text from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
      where indrelid = relation and indisprimary) as keys
  from taken join pg_class on pg_class.oid = relation join pg_namespace on pg_namespace.oid = relnamespace order by id`;

/** @type {Record<string, string>} */
const operators = { eq: "= $2", neq: "<> $2", lt: "< $2", lte: "<= $2", gt: "> $2", gte: ">= $2", in: "= any($2)" };

/** Tables are watched only from when a page asks, so that other apps pay nothing. @param {Set<Listener>} listeners */
export async function watchTables(listeners) {
  const client = await openClient("app");
  let telling = Promise.resolve();
  const tellAll = async () => {
    for (const change of (await client.query(takeChanges)).rows)
      for (const listener of listeners) await tell(client, change, listener);
  };
  client.on("notification", () => {
    // It fails once the database is being put back.
    telling = telling.then(tellAll).catch(() => {});
  });
  await client.query(`${readFileSync(new URL("table-changes.sql", import.meta.url), "utf8")}; listen table_changed`);
  return { close: () => client.end() };
}

/** @param {Client} client @param {Change} change @param {Listener} listener */
async function tell(client, change, { claims, wishes, send }) {
  const { schema, table, type, relation, keys, tellsOld, hasRowRules } = change;
  const keysOf = (/** @type {Row | null} */ row) => Object.fromEntries(keys.map((key) => [key, row?.[key]]));
  // As on the live service, no rule can be asked about a deleted row, so all hear of it, but only by its key.
  const old = tellsOld && !(hasRowRules && !change.new) ? change.old : change.old && keysOf(change.old);
  const ids = [];
  for (const [index, wish] of wishes.entries()) {
    const fits = (/** @type {string | undefined} */ wanted, /** @type {string} */ actual) =>
      !wanted || wanted === "*" || wanted === actual;
    const isWanted = fits(wish.schema, schema) && fits(wish.table, table) && fits(wish.event?.toUpperCase(), type);
    if (isWanted && (await passes(client, relation, change.new ?? old, wish.filter))) ids.push(index + 1);
  }
  if (ids.length === 0) return;
  const row = change.new && (keys.length > 0 ? keysOf(change.new) : change.new);
  if (!(await mayRead(client, relation, row, claims))) return;
  const rows = { ...(change.new && { record: change.new }), ...(old && { old_record: old }) };
  send(ids, { schema, table, type, commit_timestamp: new Date().toISOString(), columns: [], errors: null, ...rows });
}

/** A filter reads `column=eq.value`. @param {Client} client @param {string} relation @param {Row | null} row @param {string} [filter] */
async function passes(client, relation, row, filter) {
  if (!filter) return true;
  const [, column, operator = "", value = ""] = /^(\w+)=(\w+)\.(.*)$/s.exec(filter) ?? [];
  if (!Object.hasOwn(operators, operator)) return false;
  const sql = `select from jsonb_populate_record(null::${relation}, $1) where "${column}" ${operators[operator]}`;
  return hasRows(client.query(sql, [row, operator === "in" ? `{${value.slice(1, -1)}}` : value]));
}

/** With no row, it asks about the table alone. @param {Client} client @param {string} relation @param {Row | null} row @param {{ role: string }} claims */
async function mayRead(client, relation, row, claims) {
  const asThem = `select set_config('role', $1, true), set_config('request.jwt.claims', $2, true),
    (select count(set_config('request.jwt.claim.' || key, value, true)) from json_each_text($2::json))`;
  await client.query("begin read only");
  try {
    await client.query(asThem, [claims.role, JSON.stringify(claims)]);
    return await hasRows(
      row
        ? client.query(`select from ${relation} as seen where to_jsonb(seen.*) @> $1`, [row])
        : client.query(`select count(*) from ${relation} where false`),
    );
  } finally {
    await client.query("rollback");
  }
}

/** A refusal is a no. @param {ReturnType<Client["query"]>} asked */
function hasRows(asked) {
  return asked.then(({ rows }) => rows.length > 0).catch(() => false);
}
