import { type Checks, marked, type Taint, taintsIn, type Value, withTaints } from "./value";

export const noChecks: Checks = new Set();

const mostChecks = 80;

/** That the data in `value` has these marks. A test of an address's host says nothing of the rest of it. */
export function checksOn(value: Value, marks: string[]): Checks {
  const shown = (taint: Taint): string[] =>
    taint.marks.includes("host") && marks.includes("*") ? ["ssrf", "redirect"] : marks;
  return new Set(taintsIn(value).flatMap((taint) => shown(taint).map((mark) => `${mark} ${taint.id}`)));
}

export function both(one: Checks = noChecks, other: Checks = noChecks): Checks {
  if (one.size === 0 || other.size === 0) return one.size === 0 ? other : one;
  if (one === other || [...other].every((check) => one.has(check))) return one;
  return new Set([...one, ...other].slice(-mostChecks));
}

/** What holds whichever way was taken. */
export function common([first = noChecks, ...others]: Checks[]): Checks {
  if (others.every((each) => each === first)) return first;
  const holds = (checks: Checks, check: string): boolean => checks.has(check) || checks.has(check.replace(/^\S+/, "*"));
  const all = [first, ...others];
  return new Set([...first, ...(others.at(-1) ?? [])].filter((check) => all.every((each) => holds(each, check))));
}

const lastSettled = new WeakMap<Value, { checks: Checks; result: Value }>();

/** Writes the checks into the value, so that they stay with it wherever it goes. */
export function settled(value: Value, checks: Checks, depth = 0): Value {
  if (checks.size === 0 || taintsIn(value).length === 0) return value;
  const last = lastSettled.get(value);
  if (last?.checks === checks) return last.result;
  let result = value;
  if (taintsIn(value).some((taint) => settle(taint, checks) !== taint)) {
    const inner = value.fields && depth < 2 && [...value.fields];
    const fields = inner
      ? new Map(inner.map(([key, field]) => [key, settled(field, checks, depth + 1)]))
      : value.fields;
    result = { ...withTaints(value, (taint) => settle(taint, checks)), fields };
  }
  for (const each of [value, result]) lastSettled.set(each, { checks, result });
  return result;
}

function settle(taint: Taint, checks: Checks): Taint {
  const marksById = indexOf(checks);
  let result = taint;
  for (let id = taint.id; id; id = id.slice(0, Math.max(0, id.lastIndexOf(".")))) {
    const marks = marksById.get(id);
    if (marks) result = marked(result, marks);
  }
  return result;
}

const indexes = new WeakMap<Checks, Map<string, string[]>>();

function indexOf(checks: Checks): Map<string, string[]> {
  const known = indexes.get(checks);
  if (known) return known;
  const index = new Map<string, string[]>();
  for (const check of checks) {
    const space = check.indexOf(" ");
    const id = check.slice(space + 1);
    index.set(id, [...(index.get(id) ?? []), check.slice(0, space)]);
  }
  indexes.set(checks, index);
  return index;
}
