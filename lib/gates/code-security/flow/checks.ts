import { type Checks, marked, recordOf, type Taint, taintsIn, type Value, withTaints } from "./value";

export const noChecks: Checks = new Set();

const mostChecks = 200;

/** That the data in `value` has these marks. A test of an address's host says nothing of the rest of it. */
export function checksOn(value: Value, marks: string[]): Checks {
  const shown = (taint: Taint): string[] =>
    taint.marks.includes("host") && marks.includes("*") ? ["ssrf", "redirect"] : marks;
  return new Set(taintsIn(value).flatMap((taint) => shown(taint).map((mark) => `${mark} ${taint.id}`)));
}

export function both(one: Checks = noChecks, other: Checks = noChecks): Checks {
  if (one.size === 0 || other.size === 0) return one.size === 0 ? other : one;
  return new Set([...one, ...other].slice(-mostChecks));
}

/** What holds whichever way was taken. */
export function common([first = noChecks, ...others]: Checks[]): Checks {
  if (others.every((each) => each === first)) return first;
  const holds = (checks: Checks, check: string): boolean => checks.has(check) || checks.has(check.replace(/^\S+/, "*"));
  const all = [first, ...others];
  return new Set([...first, ...(others.at(-1) ?? [])].filter((check) => all.every((each) => holds(each, check))));
}

/** Writes the checks into the value, so that they stay with it wherever it goes. */
export function settled(value: Value, checks: Checks, depth = 0): Value {
  if (checks.size === 0 || taintsIn(value).every((taint) => settle(taint, checks) === taint)) return value;
  const own = withTaints(value, (taint) => settle(taint, checks));
  if (!value.fields || depth > 2) return own;
  const fields = new Map([...value.fields].map(([key, field]) => [key, settled(field, checks, depth + 1)]));
  return { ...own, fields: recordOf(fields).fields };
}

function settle(taint: Taint, checks: Checks): Taint {
  const marks: string[] = [];
  for (const check of checks) {
    const space = check.indexOf(" ");
    const id = check.slice(space + 1);
    if (taint.id === id || taint.id.startsWith(`${id}.`)) marks.push(check.slice(0, space));
  }
  return marked(taint, marks);
}
