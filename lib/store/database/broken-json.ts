import type { Client, InStatement, ResultSet, Row } from "@libsql/client";

type Execute = (statement: InStatement) => Promise<ResultSet>;

/**
 * One value that is not JSON would fail a whole query, in Prisma or in SQLite. Such a value is given as a JSON string of its
 * text instead, so that only its own row is unreadable.
 */
export function toleratingBrokenJson(client: Client): Execute {
  const execute: Execute = client.execute.bind(client);
  return async (statement) => {
    const result = await execute(statement).catch(async (error: unknown) => {
      if (!String(error).includes("malformed JSON")) throw error;
      await quoteStoredValues(execute);
      return execute(statement);
    });
    const columns = result.columnTypes.flatMap((type, index) => (type === "JSONB" ? index : []));
    const quoted = (row: Row): unknown[] =>
      Array.from(row, (value, index) => (columns.includes(index) && isBroken(value) ? JSON.stringify(value) : value));
    for (const [at, row] of result.rows.entries())
      if (columns.some((index) => isBroken(row[index]))) result.rows[at] = quoted(row) as unknown as Row;
    return result;
  };
}

function isBroken(value: unknown): boolean {
  if (typeof value !== "string") return false;
  try {
    JSON.parse(value);
    return false;
  } catch {
    return true;
  }
}

/** For queries and migrations that look inside a column. No letter of a value is lost. */
export async function quoteStoredValues(execute: Execute): Promise<void> {
  const { rows } = await execute(
    "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.type = 'JSONB'",
  );
  for (const [table, column] of rows.map((row) => Array.from(row, (name) => `"${name}"`)))
    await execute(
      `UPDATE ${table} SET ${column} = json_quote(CAST(${column} AS TEXT)) WHERE NOT json_valid(${column})`,
    );
}
