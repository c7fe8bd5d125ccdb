// Which arguments of a call must not be input. `sinks.ts` says which calls each of these is for.
import { oneOf } from "../../../domain/one-of";
import type { CallEvent } from "../flow/run";
import type { Value } from "../flow/value";

const sqlText = oneOf(
  /\b(select\b.*\bfrom|insert\s+(or \w+ )?into|update\b.+\bset|delete\s+from|drop\s+table|alter\s+table|create\s+table|order\s+by)\b/is,
  /^\s*(select\b|call\s+\w+\()|\bwhere\b.*(=|\blike\b)/is,
);
const markup = /<\/?[a-z!][^<>]*(>|$)/i;

export const field = (value: Value | undefined, ...keys: string[]): Value | undefined =>
  keys.map((key) => value?.fields?.get(key)).find((each) => each);
export const firstOf = ({ args, options }: CallEvent): Value | undefined =>
  args[0] ?? [...(options.fields?.values() ?? [])][0];
export const nth =
  (index: number) =>
  (call: CallEvent): (Value | undefined)[] => [call.args[index]];
export const everything = ({ args }: CallEvent): Value[] => args;
export const isText = (value: Value | undefined): boolean => value !== undefined && !value.fields;
const isDatabase = ({ name, written }: CallEvent): boolean =>
  /^(pg|mysql2?|(better-)?sqlite3?|psycopg2?|pymysql|sqlalchemy)\b/.test(name) ||
  /(^|\.)(db|pool|conn|connection|cur|cursor)\.(query|execute)$/.test(written);

export function query(call: CallEvent): (Value | undefined)[] {
  const first = firstOf(call);
  const text = field(first, "text", "sql", "query") ?? first;
  return isText(text) &&
    (sqlText.test(text?.text ?? "") || (isDatabase(call) && text?.taints.some(({ origin }) => origin === "input")))
    ? [text]
    : [];
}

/** With no shell, only the choice of program matters, and what follows `-c`. */
export function program(call: CallEvent): (Value | undefined)[] {
  const [first = firstOf(call), second] = call.args;
  const words = [first, second].flatMap((each) =>
    each?.isList ? [...(each.fields?.values() ?? [])] : each && !each.fields ? [each] : [],
  );
  const shell = field(call.options, "shell");
  if (shell && shell.truth !== false) return first?.isList ? words.slice(0, 1) : words;
  const script = words.findIndex(({ text }) => /^(-l?c|\/c|-e)$/.test(text ?? ""));
  const runsScript = script > 0 && /(sh|cmd(\.exe)?|python3?|node)$/.test(words[0]?.text ?? "");
  const chosen = words[0] && {
    ...words[0],
    taints: words[0].taints.filter(({ before, origin }) => !before && origin === "input"),
  };
  return [chosen, runsScript ? words[script + 1] : undefined];
}

/** A reply is a page unless it is said to be something else. */
export function page(call: CallEvent): (Value | undefined)[] {
  const body = call.args[0] ?? field(call.options, "content", "response");
  const type = field(call.options, "content_type", "mimetype", "media_type")?.text ?? "html";
  const isOther =
    !/html/.test(type) ||
    /\.(type|contentType)\((?!html)/.test(call.name) ||
    (/text\/(plain|csv|calendar)|\.attachment\(/.test(call.within?.text() ?? "") && !markup.test(body?.text ?? ""));
  return isText(body) && !isOther && !isData(body) ? [body] : [];
}

/** An object that is sent back goes as data, not as a page. */
function isData(body: Value | undefined): boolean {
  return (
    !markup.test(body?.text ?? "") &&
    (body?.taints ?? []).every(
      ({ origin, id, marks }) =>
        origin !== "input" || marks.includes("json") || (/^<request>\.\w+$/.test(id) && !body?.text),
    )
  );
}

export function markupOnly(call: CallEvent): (Value | undefined)[] {
  return [firstOf(call)].filter((body) => markup.test(body?.text ?? ""));
}

export function replyAsPage({ name, value }: { name: string; value: Value }): Value[] {
  const body = value.isList ? value.fields?.get("0") : value;
  const isPage = /^flask|HTMLResponse/.test(name) && isText(body) && !isData(body);
  return isPage && body ? [body] : [];
}

export function mongoFilter({ args: [filter] }: CallEvent): (Value | undefined)[] {
  if (!filter || filter.fields?.has("where")) return [];
  const direct = [...(filter.fields ?? [])].flatMap(([key, value]) =>
    /^\$(or|and)$/.test(key)
      ? [...(value.fields?.values() ?? [])].flatMap((each) => [...(each.fields?.values() ?? [])])
      : [value],
  );
  return [filter, ...direct].map(({ taints }) => ({ taints }));
}

export const address = (call: CallEvent): (Value | undefined)[] => {
  const first = call.args[0] ?? field(call.options, "url");
  return [first?.fields ? field(first, "url", "uri", "hostname", "host", "baseURL") : first];
};
export const location = ({ args, options }: CallEvent): (Value | undefined)[] =>
  /^location$/i.test(args[0]?.text ?? "")
    ? [args[1]]
    : [field(options, "location", "Location"), field(field(options, "headers"), "location", "Location")];

export function isMarkup(text: string): boolean {
  return markup.test(text);
}
