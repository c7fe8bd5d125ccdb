import type { TableStep } from "../../../domain/projects/app-spec";
import { splitSql } from "../tables/split-sql";
import { plainName, sqlPattern } from "../tables/sql-names";
import { columnsOf, readBlocks } from "./prisma-blocks";
import { catchUpSql, enumSql, relationSql, tableSql } from "./prisma-sql";

const shapes = sqlPattern(
  "^(?:create|alter) (?:table|type) (?:if (?:not )?exists )?(?:only )?NAME(?: rename to NAME)?",
);
const drops = sqlPattern("^drop (?:table|type) (?:if exists )?NAME");

/**
 * What a Prisma schema has and its migrations lack, as after `prisma db push`, which needs an engine that it downloads.
 * Empty when the migrations name every table, and each one's columns.
 */
export function prismaSchemaSteps(schema: string, migrations: string[]): TableStep[] {
  const blocks = readBlocks(schema);
  const made = namesWithin(migrations);
  const models = blocks.filter(({ kind }) => kind === "model");
  const behind = models.filter(
    (model) => !columnsOf(model, blocks).every(({ stored }) => made.get(model.stored)?.has(stored)),
  );
  if (behind.length === 0) return [];
  const links = new Set(models.flatMap((model) => model.fields.flatMap((field) => relationSql(model, field, models))));
  const sql = [
    ...blocks.filter(({ kind }) => kind === "enum").flatMap((each) => enumSql(each, made.has(each.stored))),
    ...models.flatMap((model) => (made.has(model.stored) ? catchUpSql(model, blocks) : tableSql(model, blocks))),
    ...[...links].filter((link) => !made.has(/"(.*?)"/.exec(link)?.[1] ?? "")),
  ];
  return [{ kind: "inferred", sql: sql.join("\n"), tables: behind.map(({ stored }) => stored) }];
}

/** For each table and type that is left at the end, the names in the statements that made and altered it. */
function namesWithin(migrations: string[]): Map<string, Set<string>> {
  const made = new Map<string, Set<string>>();
  const bare = (written: string): string => plainName(written).replace(/^.*\./, "");
  for (const statement of migrations.flatMap(splitSql)) {
    const dropped = drops.exec(statement)?.[1];
    if (dropped) made.delete(bare(dropped));
    const [opening, name, newName] = shapes.exec(statement) ?? [];
    if (!opening || !name) continue;
    const names = (statement.slice(opening.length).match(/"[^"]+"|\w+/g) ?? []).map(plainName);
    const all = new Set([...(made.get(bare(name)) ?? []), ...names]);
    made.delete(bare(name));
    made.set(bare(newName ?? name), all);
  }
  return made;
}
