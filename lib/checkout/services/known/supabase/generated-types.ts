import type { InferredColumn, InferredTable, Shape } from "./shape";

/** Reads the file that `supabase gen types` writes, in whatever way a formatter has laid it out. */
export function readGeneratedTypes(source: string): Shape {
  const text = source.replace(/("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\/\/.*|\/\*[\s\S]*?\*\//g, "$1");
  const database = members(text.slice(text.search(/\b(type|interface) Database\b/)));
  const schema = members(database.get("public"));
  const enums = new Map([...members(schema.get("Enums"))].map(([name, union]) => [name, strings(union)]));
  const tables = [...members(schema.get("Tables"))].map(([name, body]) => readTable(name, members(body)));
  return { tables, enums };
}

function readTable(name: string, parts: Map<string, string>): InferredTable {
  const insert = members(parts.get("Insert"));
  const columns = [...members(parts.get("Row"))].map(([column, type]): InferredColumn => {
    const bare = type
      .replace(/\|\s*null\b/, "")
      .replace(/^\s*\|/, "")
      .trim();
    const element = bare.replace(/\[\]$/, "");
    const enumName = /\[["']Enums["']\]\s*\[["'](.+?)["']\]/.exec(element)?.[1];
    const kind = (["string", "number", "boolean"] as const).find((each) => each === element);
    return {
      name: column,
      kind: enumName ? "enum" : (kind ?? (/^["']/.test(element) ? "string" : "json")),
      enumName,
      isList: element !== bare,
      isNullable: /\bnull\b/.test(type),
      isOptional: insert.has(`${column}?`),
    };
  });
  const links = (parts.get("Relationships")?.match(/\{[^}]*\}/g) ?? []).map((body) => {
    const link = members(body);
    return {
      name: strings(link.get("foreignKeyName"))[0] ?? "",
      columns: strings(link.get("columns")),
      table: strings(link.get("referencedRelation"))[0] ?? "",
      targets: strings(link.get("referencedColumns")),
      isOneToOne: link.get("isOneToOne")?.startsWith("true") ?? false,
    };
  });
  return { name, columns, links };
}

/** The text of each member of the first pair of braces, by its name. An optional member's name ends in "?". */
function members(text = ""): Map<string, string> {
  const found = new Map<string, string>();
  let depth = 0;
  let name: string | undefined;
  let from = 0;
  const tokens = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\p{L}\d_$]+)(\??\s*:)?|[{}[\]]/gu;
  for (const { 0: token, 1: word = "", 2: colon, index } of text.matchAll(tokens)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    const isLast = depth === 0 && token === "}";
    if (!isLast && !(depth === 1 && colon)) continue;
    if (name)
      found.set(
        name,
        text
          .slice(from, index)
          .replace(/[;,\s]+$/, "")
          .trim(),
      );
    if (isLast) break;
    name = (strings(word)[0] ?? word) + (colon?.startsWith("?") ? "?" : "");
    from = index + token.length;
  }
  return found;
}

function strings(text = ""): string[] {
  const quoted = text.match(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g) ?? [];
  return quoted.map((each) => each.slice(1, -1).replace(/\\(.)/g, "$1"));
}
