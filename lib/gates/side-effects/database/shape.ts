/** Each column is its name and its definition. */
export type DeclaredTable = { name: string; columns: [string, string][] };

/** With no column, it is about the whole table. For `other`, `table` holds the statement. */
export type ShapeChange = {
  how: "adds" | "removes" | "renames" | "changes" | "deletes-rows" | "changes-rows" | "changes-access" | "other";
  table: string;
  column?: string;
  to?: string;
};

export function compareTables(before: DeclaredTable[], after: DeclaredTable[]): ShapeChange[] {
  const byName = (tables: DeclaredTable[]): Map<string, Map<string, string>> =>
    new Map(tables.map(({ name, columns }) => [name, new Map(columns)]));
  const [old, now] = [byName(before), byName(after)];
  const plain = (definition = ""): string => definition.replace(/[\s,'"]/g, "");
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((table): ShapeChange[] => {
    const [was, is] = [old.get(table), now.get(table)];
    if (!was || !is) return [{ how: is ? "adds" : "removes", table }];
    return [...new Set([...is.keys(), ...was.keys()])].flatMap((column): ShapeChange[] => {
      if (!was.has(column) || !is.has(column)) return [{ how: is.has(column) ? "adds" : "removes", table, column }];
      return plain(was.get(column)) === plain(is.get(column)) ? [] : [{ how: "changes", table, column }];
    });
  });
}
