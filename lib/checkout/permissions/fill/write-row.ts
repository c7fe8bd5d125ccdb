import { z } from "zod";
import { ok, type Result } from "../../../domain/problem";
import { identifier } from "../../services/tables/sql-names";
import { type LiveTable, literal, type Query } from "./catalogue";
import type { ColumnValue } from "./choices";

export type TableRow = Record<string, unknown>;

const mostTries = 40;
const rowSchema = z.record(z.string(), z.unknown());

/**
 * Adds a row, or changes the one that `where` picks. When a constraint refuses it, the next choices for that
 * constraint's columns are tried. Triggers are off, since they expect a signed-in user and may refuse or send things.
 */
export async function writeRow(
  query: Query,
  table: LiveTable,
  choices: Map<string, ColumnValue[]>,
  where?: string,
): Promise<Result<TableRow>> {
  const at = new Map([...choices.keys()].map((name) => [name, 0]));
  const turn = (names: string[]): boolean =>
    names.some((name) => {
      const next = ((at.get(name) ?? 0) + 1) % (choices.get(name)?.length || 1);
      at.set(name, next);
      return next > 0;
    });

  for (let tries = 1; ; tries++) {
    const given = [...choices].flatMap(([name, values]) => {
      const value = values[at.get(name) ?? 0];
      return value === undefined ? [] : [{ name: identifier(name), value: literal(value) }];
    });
    const written = await query(`set session_replication_role = replica; ${statement(table, given, where)}`);
    if (written.ok) return ok(rowSchema.parse(written.value[0]?.row ?? {}));
    const said = written.problem.details ?? "";
    const broken = table.constraints.find(({ name }) => said.includes(`constraint "${name}"`));
    const named = broken?.columns ?? [...choices.keys()].filter((name) => said.includes(`column "${name}"`));
    if (tries === mostTries || !turn(named.toReversed())) return written;
  }
}

function statement({ id }: LiveTable, given: { name: string; value: string }[], where?: string): string {
  const [names, values] = [given.map(({ name }) => name), given.map(({ value }) => value)];
  const giveBack = "to_jsonb(written.*) as row";
  if (where === undefined) {
    const what = given.length > 0 ? `(${names}) values (${values})` : "default values";
    return `insert into ${id} as written ${what} returning ${giveBack}`;
  }
  const picked = `where ctid = (select ctid from ${id} where ${where} limit 1)`;
  if (given.length === 0) return `select ${giveBack} from ${id} as written ${picked}`;
  return `update ${id} as written set (${names}) = row(${values}) ${picked} returning ${giveBack}`;
}
