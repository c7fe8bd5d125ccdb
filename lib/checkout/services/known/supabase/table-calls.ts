import type { SchemaSource } from "../../detect/read-sources";
import type { InferredColumn, Shape } from "./shape";

const call =
  /(?<!\b(?:storage|Array|Buffer)\s*)\.(?:from|from_|table)\(\s*(?:["'`]([\p{L}\w -]+)["'`]|([A-Z][A-Z_]*))(?:\s+as \w+)?\s*\)(?=\s*\.(?:select|insert|update|upsert|delete)\()/gu;
const filter = /\.(?:eq|neq|gte?|lte?|i?like|is|in|order)\(\s*["'`]([\p{L}\w ]+)["'`](?:\s*,\s*([^)]*))?/gu;
const field = /[{,]\s*["']?([\p{L}_][\p{L}\w]*)["']?\s*(?::\s*([^,}]*)|(?=[,}]))/gu;

/** The tables that Supabase calls name, with the columns that those same calls spell out. Nothing is required of a row. */
export function readTableCalls(code: SchemaSource[]): Shape {
  const tables = new Map<string, Map<string, InferredColumn["kind"]>>();
  for (const { text } of code) {
    for (const { 0: start, 1: written, 2: constant, index } of text.matchAll(call)) {
      const name = written ?? new RegExp(`\\b${constant}\\s*=\\s*["'\`]([^"'\`$]+)["'\`]`).exec(text)?.[1];
      if (!name) continue;
      const columns =
        tables.get(name) ??
        new Map([
          ["id", "string"],
          ["created_at", "string"],
        ]);
      tables.set(name, columns);
      for (const [column, value] of namedColumns(chainAt(text, index + start.length))) {
        if ((columns.get(column) ?? "string") === "string") columns.set(column, kindOf(value));
      }
    }
  }
  return {
    enums: new Map(),
    tables: [...tables].map(([name, columns]) => ({
      name,
      links: [],
      columns: [...columns].map(([column, kind]) => ({ name: column, kind, isNullable: true, isOptional: true })),
    })),
  };
}

/** Each `.method(…)` that follows. */
function chainAt(text: string, from: number): string[] {
  const calls: string[] = [];
  let rest = text.slice(from, from + 3000);
  while (/^\s*\.\w+\(/.test(rest)) {
    let depth = 0;
    const end = [...rest.matchAll(/[()]/g)].find(([mark]) => {
      depth += mark === "(" ? 1 : -1;
      return depth === 0;
    });
    if (!end) break;
    calls.push(rest.slice(0, end.index + 1).trim());
    rest = rest.slice(end.index + 1);
  }
  return calls;
}

function namedColumns(calls: string[]): [column: string, value: string][] {
  return calls.flatMap((each): [string, string][] => {
    const selected = /^\.select\(\s*["'`]([^"'`]*)/.exec(each)?.[1];
    if (selected !== undefined) {
      const own = innermostGone(selected, /[\w:!]+\s*\([^()]*\)/g, "").split(",");
      return own
        .map((name) => name.trim())
        .flatMap((name) => (/^[\p{L}\w]+$/u.test(name) && name !== "count" ? [[name, ""]] : []));
    }
    const row = /^\.(?:insert|update|upsert)\(\s*\[?\s*\{([\s\S]*)/.exec(each)?.[1];
    if (row === undefined)
      return [...each.matchAll(filter)].map(([, name = "", value = ""]) => [
        name,
        each.startsWith(".order") ? "" : value,
      ]);
    const bare = row.replace(/(["'`])(?:(?!\1)[^\\]|\\.)*\1(\s*:)?|\/\/.*/g, (text, _quote, colon) =>
      colon ? text : text.startsWith("//") ? "" : "''",
    );
    const flat = innermostGone(innermostGone(bare, /\([^()]*\)/g, "<>"), /\{[^{}]*\}|\[[^[\]]*\]/g, "#");
    return [...`{${flat.split("}")[0]}}`.matchAll(field)].map(([, name = "", value = ""]) => [name, value]);
  });
}

function innermostGone(text: string, pattern: RegExp, mark: string): string {
  const shorter = text.replace(pattern, mark);
  return shorter === text ? text : innermostGone(shorter, pattern, mark);
}

function kindOf(value: string): InferredColumn["kind"] {
  if (/^(true|false|!\w[\w.]*)\s*$/i.test(value)) return "boolean";
  if (/^(-?[\d.]+\s*$|(Number|parseInt|parseFloat)\b)/.test(value)) return "number";
  return value.startsWith("#") ? "json" : "string";
}
