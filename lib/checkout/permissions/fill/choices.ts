import { randomUUID } from "node:crypto";
import { detailKindOf, type Holder, snakeCase } from "../../../policy/personal-details";
import type { Marks } from "../marks";
import type { LiveColumn, LiveTable } from "./catalogue";

/** A value as SQL would read it from text. Undefined leaves the column to its default. */
export type ColumnValue = string | null | undefined;

export function holderOf({ name, columns }: LiveTable): Holder {
  return { name, columns: columns.map((column) => column.name) };
}

/** What to try in a column, best first. A default is what real rows mostly hold, so only a personal detail overrides it. */
export function choicesFor(table: LiveTable, column: LiveColumn, marks: Marks): ColumnValue[] {
  const checks = table.constraints.filter(({ kind, columns }) => kind === "c" && columns.includes(column.name));
  const own = checks.filter(({ columns }) => columns.length === 1).map(({ definition }) => definition);
  const listed = own
    .filter((check) => /= ANY|\)? = '/.test(check))
    .flatMap((check) => [...check.matchAll(/'((?:[^']|'')*)'/g)]);
  const allowed = [...column.labels, ...listed.map(([, text = ""]) => text.replaceAll("''", "'"))].toSorted(
    (first, second) => Number(isPowerful(first)) - Number(isPowerful(second)),
  );
  const bounds = column.category === "N" ? own.flatMap((check) => check.match(/\b\d+(\.\d+)?\b/g) ?? []) : [];
  const isPersonal = detailKindOf(holderOf(table), column.name) !== null;
  const made = allowed.length > 0 ? allowed : [...madeUp(column, isPersonal, marks), ...bounds];
  const byDefault = column.hasDefault ? [undefined] : [];
  const empty = column.isRequired ? [] : [null];
  if (isPersonal) return [...made, ...byDefault, ...empty];
  const hidesTheRow = /^(deleted|archived|removed|banned|revoked|locked)/.test(snakeCase(column.name));
  return hidesTheRow ? [...byDefault, ...empty, ...made] : [...byDefault, ...made, ...empty];
}

function isPowerful(role: string): boolean {
  return /admin|owner|super|staff|manager|moderator/i.test(role);
}

function madeUp({ name, type, category, declared }: LiveColumn, isPersonal: boolean, marks: Marks): string[] {
  const [size = Number.POSITIVE_INFINITY, decimals = 0] = declared.match(/\d+/g)?.map(Number) ?? [];
  if (category === "S") {
    const mark = marks.text(name);
    const shapes = /^\d+$/.test(mark) ? [mark, `+1${mark}`] : [mark, mark.toUpperCase(), mark.padEnd(40, "a")];
    const role = /^(role|user_type)$/.test(snakeCase(name)) ? ["user"] : [];
    return [...role, ...shapes, "12345", "AA", "a"].filter((text) => text.length <= size);
  }
  if (category === "N")
    return [...(isPersonal && type !== "int2" && size - decimals >= 5 ? [marks.number()] : []), "1", "0"];
  if (category === "B") return /active|enabled|verified|confirmed/i.test(name) ? ["true", "false"] : ["false", "true"];
  if (category === "A") return /^_(text|varchar)$/.test(type) ? [`{${marks.text(name)}}`, "{}"] : ["{}"];
  if (/^time(tz)?$/.test(type)) return ["10:00", "11:00"];
  if (category === "D")
    return isPersonal ? [marks.birthDate()] : /^(end|expir|due)/.test(name) ? ["tomorrow"] : ["now", "tomorrow"];
  if (/^jsonb?$/.test(type)) return [...(isPersonal ? [JSON.stringify({ text: marks.text(name) })] : []), "{}", "[]"];
  const others: Record<string, string> = {
    uuid: randomUUID(),
    bytea: "a",
    interval: "1 hour",
    inet: "192.0.2.1",
    point: "(1,1)",
    tsvector: "a",
  };
  return others[type] ? [others[type]] : category === "R" ? ["empty"] : [];
}
