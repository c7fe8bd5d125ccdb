import { snakeCase } from "../../../policy/personal-details";
import { keyOf, type LiveTable } from "./catalogue";

/** A column that points to a row of `target`. */
export type ColumnReference = { column: string; target: string; targetColumn: string };

const namesAUser = /^((user|owner|author|member|profile|account|customer|client|sender|student)_id|created_by|uid)$/;

export function singular(name: string): string {
  return snakeCase(name)
    .replace(/ies$/, "y")
    .replace(/(ss|x|ch)es$/, "$1")
    .replace(/(?<!s)s$/, "");
}

/** Its foreign keys and, since many apps declare none, the columns that are named after a table or a user. */
export function linksOf(
  table: LiveTable,
  tables: LiveTable[],
  users: Pick<ColumnReference, "target" | "targetColumn"> | null,
): ColumnReference[] {
  const declared = table.constraints.flatMap(({ target, columns, targetColumns }) =>
    target ? columns.map((column, index) => ({ column, target, targetColumn: targetColumns[index] ?? "id" })) : [],
  );
  const guessed = table.columns.flatMap(({ name, hasDefault }): ColumnReference[] => {
    if (declared.some(({ column }) => column === name)) return [];
    const plain = snakeCase(name);
    const isProfileKey = plain === "id" && !hasDefault && /^(profile|user)$/.test(singular(table.name));
    const named = tables.find((other) => other !== table && `${singular(other.name)}_id` === plain);
    if (named && plain !== "user_id") return [{ column: name, target: named.id, targetColumn: keyOf(named) }];
    return users && users.target !== table.id && (namesAUser.test(plain) || isProfileKey)
      ? [{ column: name, ...users }]
      : [];
  });
  return [...declared, ...guessed];
}

/** Each after those that it points to, as far as circles allow. */
export function parentsFirst(tables: LiveTable[], links: (table: LiveTable) => ColumnReference[]): LiveTable[] {
  const met = new Set<LiveTable>();
  const visit = (table: LiveTable): LiveTable[] => {
    if (met.has(table)) return [];
    met.add(table);
    const targets = links(table).map(({ target }) => target);
    return [...tables.filter(({ id }) => targets.includes(id)).flatMap(visit), table];
  };
  return tables.flatMap(visit);
}

/** Where an app that signs people in by itself keeps them. */
export function usersTable(tables: LiveTable[]): LiveTable | undefined {
  const named = tables.filter(
    ({ kind, name }) => kind === "table" && /(^|_)(user|account|member|customer)$/.test(singular(name)),
  );
  return named.find(passwordColumn) ?? named.find(({ name }) => singular(name) === "user");
}

export function passwordColumn({ columns }: LiveTable): string | undefined {
  return columns.find(({ name, category }) => category === "S" && /passw|pwd/i.test(name))?.name;
}
