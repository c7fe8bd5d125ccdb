import type { SgNode } from "@ast-grep/napi";
import type { Closure, Variable } from "./run";

export type CodePlace = { path: string; at: SgNode };

/**
 * Data that the code's author did not write. `input` is a visitor's own; `stored` was read back from a database or a
 * service; a `parameter` is whatever an unseen caller hands in.
 */
export type Taint = {
  origin: "input" | "stored" | "parameter";
  /** The way to it from its source, such as `<request>.query.id`. A check of it holds for all that lies under it. */
  id: string;
  /** What the code last called it. */
  label: string;
  /** From the source on. */
  trail: CodePlace[];
  /** The text that stands before it in the value. */
  before: string;
  /** What it has been made safe for (`*` is everything), and what else is known of it. */
  marks: string[];
};

/** What tests have shown, each as `<mark> <taint id>`. */
export type Checks = ReadonlySet<string>;

/** All that is known of a value. Never changed once made. */
export type Value = {
  /** Where it came from, such as `child_process.exec` or `crypto.createHash(md5).update`. */
  name?: string;
  /** Its text, with a `gap` for each part that is not known. */
  text?: string;
  /** The author chose it. */
  isFixed?: boolean;
  truth?: boolean;
  taints: Taint[];
  fields?: ReadonlyMap<string, Value>;
  isList?: boolean;
  /** Any one of a record's keys, where all of them are known. */
  keys?: Value;
  closures?: Closure[];
  /** What follows when it is tested. */
  whenTrue?: Checks;
  whenFalse?: Checks;
  /** Calling it puts the argument there, as with a promise's `resolve`. */
  fills?: Variable;
  /** It is a module of the project's own, with this import path. */
  module?: { from: string; importer: string };
};

export const gap = "\0";
export const unknown: Value = { taints: [] };
export const plain: Value = { taints: [], isFixed: true };
export const none: Value = { taints: [], isFixed: true, truth: false, text: "" };

const most = { taints: 16, fields: 200, closures: 60, depth: 3, text: 600 };

export function fixed(text: string): Value {
  return { taints: [], text: clipped(text), isFixed: true, truth: text !== "" };
}

export function tainted(origin: Taint["origin"], id: string, place: CodePlace, label = id): Value {
  return { taints: [{ origin, id, label, trail: [place], before: "", marks: [] }] };
}

export function listOf(items: Value[]): Value {
  const kept = items.length > most.fields ? [...items.slice(0, most.fields), merged(items.slice(most.fields))] : items;
  return { ...recordOf(new Map(kept.map((item, index) => [String(index), item]))), isList: true };
}

export function recordOf(fields: ReadonlyMap<string, Value>, taints: Taint[] = []): Value {
  const value = { taints, fields, truth: true };
  // Asked now, so that the answer for a deep value is never worked out by deep recursion.
  taintsIn(value);
  return value;
}

const deepTaints = new WeakMap<Value, Taint[]>();

/** Its own, and those of all that it holds. */
export function taintsIn(value: Value): Taint[] {
  if (!value.fields) return value.taints;
  const known = deepTaints.get(value);
  if (known) return known;
  const held = [...value.taints];
  for (const field of value.fields.values()) held.push(...taintsIn(field));
  const all = distinct(held);
  deepTaints.set(value, all);
  return all;
}

export function withTaints(value: Value, change: (taint: Taint) => Taint): Value {
  return value.taints.length === 0 ? value : { ...value, taints: value.taints.map(change) };
}

export function marked(taint: Taint, marks: string[]): Taint {
  return marks.every((mark) => taint.marks.includes(mark))
    ? taint
    : { ...taint, marks: [...new Set([...taint.marks, ...marks])] };
}

/** One text after another. */
export function joined(parts: Value[]): Value {
  let text = "";
  const taints: Taint[] = [];
  for (const part of parts) {
    for (const taint of taintsIn(part))
      taints.push({ ...marked(taint, ["text"]), before: clipped(text + taint.before) });
    text = clipped(text + (part.text ?? gap));
  }
  return { text, taints: distinct(taints), isFixed: parts.every(({ isFixed }) => isFixed) };
}

/** Any one of them. */
export function merged(values: Value[], depth = 0): Value {
  if (values.every((value) => value === values[0])) return values[0] ?? unknown;
  const all = [...new Set(values)];
  const real = all.filter((value) => value !== none);
  const truth = all.every((value) => value.truth === all[0]?.truth) ? all[0]?.truth : undefined;
  const closures = [...new Set(real.flatMap((value) => value.closures ?? []))].slice(0, most.closures);
  const holders = [...new Map(real.filter(({ fields }) => fields).map((each) => [each.fields, each])).values()];
  const fields =
    holders.length > 1 ? (depth < most.depth ? mergedFields(holders, depth) : undefined) : holders[0]?.fields;
  const value: Value = {
    name: real.find(({ name }) => name)?.name,
    text: real.reduce<string | undefined>(
      (longest, { text }) => ((text?.length ?? 0) > (longest?.length ?? 0) ? text : longest),
      undefined,
    ),
    isFixed: real.every(({ isFixed }) => isFixed),
    truth,
    taints: distinct(real.flatMap((each) => (fields ? each.taints : taintsIn(each)))),
    fields,
    isList: holders[0]?.isList,
    keys: real.every(({ keys }) => keys) ? merged(real.map(({ keys }) => keys ?? plain)) : undefined,
    closures: closures.length > 0 ? closures : undefined,
  };
  taintsIn(value);
  return value;
}

function mergedFields(holders: Value[], depth: number): Map<string, Value> {
  const keys = [...new Set(holders.flatMap(({ fields }) => [...(fields?.keys() ?? [])]))].slice(0, most.fields * 2);
  return new Map(
    keys.map((key) => [
      key,
      merged(
        holders.flatMap(({ fields }) => fields?.get(key) ?? []),
        depth + 1,
      ),
    ]),
  );
}

const ranks = { input: 0, stored: 1, parameter: 2 };

/** When there are too many, the most dangerous stay. */
function distinct(taints: Taint[]): Taint[] {
  if (taints.length < 2) return taints;
  if (taints.every((taint) => taint === taints[0])) return taints.slice(0, 1);
  const byKey = new Map(taints.map((taint) => [`${taint.id} ${taint.marks} ${taint.before.slice(-12)}`, taint]));
  const danger = ({ origin, marks }: Taint): number => ranks[origin] * 10 + (marks.includes("*") ? 30 : marks.length);
  return [...byKey.values()].sort((one, other) => danger(one) - danger(other)).slice(0, most.taints);
}

/** The start says what kind of text it is, and the end says where the next part lands. */
function clipped(text: string): string {
  return text.length <= most.text ? text : text.slice(0, most.text / 2) + text.slice(-most.text / 2);
}
