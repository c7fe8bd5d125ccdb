import type { AppSource } from "../../stacks/app-sources";

/** The first file that compares dates with the database's own clock, and the first that stamps a date which the app uses. */
export type DatabaseClockUse = { compares: string | null; stamps: string | null };

const keyword = /\b(?:CURRENT_(?:TIMESTAMP|DATE|TIME)|LOCALTIMESTAMP)\b/;
const anyCaseKeyword = new RegExp(keyword.source, "i");
const asText =
  /\b(?:date|time|datetime|julianday|strftime|unixepoch|timestamptz?)\s*\([^()]*['"]now['"]|'(?:now|today)'::|\bunixepoch\(\)/i;
/** We move these in our own Postgres, and nowhere else. */
const asFunction = /\bfunc\.now\(|\.fn\.now\(|\b(?:default|where|and)\b[^;]{0,80}(?<!@default\()(?<![.\w])now\(\)/i;
/** Its older engine is native code, with the real clock. */
const inPrisma = /@default\(now\(\)\)/;
const isDefault = /default|onupdate/i;
const isWrite = /\b(?:insert|values|set)\b|\bnew\.|:=/i;
const isRead = /\b(?:where|select|between|having|and|or|filter)\b|[<>]/i;

/** Finds where the app's SQL asks the database for the date, in ways that setting the clock does not reach. */
export function findDatabaseClock(sources: AppSource[], hasOwnPostgres: boolean): DatabaseClockUse {
  const use: DatabaseClockUse = { compares: null, stamps: null };
  for (const { file, text } of sources) {
    const hasNativePrisma = text.includes('"prisma-client-js"') && !text.includes('"client"');
    for (const line of text.split("\n").filter((each) => each.length < 2000)) {
      // In code, `current_date` is most often the name of a variable.
      const isSql = file.endsWith(".sql") || /\b(?:select|where|default)\s|\bfunc\./i.test(line);
      const forms = [
        isSql ? anyCaseKeyword : keyword,
        asText,
        ...(hasOwnPostgres ? [] : [asFunction]),
        ...(hasNativePrisma ? [inPrisma] : []),
      ];
      const found = forms.map((form) => form.exec(line)).find(Boolean);
      if (!found) continue;
      const before = line.slice(0, found.index + found[0].length);
      if (isDefault.test(before)) {
        const isMoved = hasOwnPostgres && anyCaseKeyword.test(line);
        if (!isMoved && isUsed(columnIn(before), sources)) use.stamps ??= file;
      } else if (isRead.test(before.slice(Math.max(0, before.search(isWrite)))) || !isWrite.test(before)) {
        use.compares ??= file;
      } else use.stamps ??= file;
    }
  }
  return use;
}

/** As in `made TEXT DEFAULT …` or `made = Column(…, server_default=…`. */
function columnIn(definition: string): string {
  const last =
    definition
      .replace(/\(\d\)|default.*/gi, "")
      .split(/[,(]/)
      .at(-1) ?? "";
  const inSql = /^\W*(\w+)\W+(?:timestamp|date|text|int|real)/i.exec(last);
  return inSql?.[1] ?? /\w+/.exec(definition)?.[0] ?? "";
}

/** Sorting by it does not count, since the order is the same by either clock. */
function isUsed(column: string, sources: AppSource[]): boolean {
  const name = new RegExp(`\\b${column.replaceAll("_", "_?")}\\b`, "i");
  const uses = (line: string): boolean => name.test(line.replace(/order.?by.*/i, "")) && !isDefault.test(line);
  return sources.some(({ text }) => text.split("\n").some(uses));
}
