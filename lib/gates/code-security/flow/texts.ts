import { memberOf } from "./members";
import { type CodePlace, fixed, joined, marked, merged, taintsIn, unknown, type Value, withTaints } from "./value";

/** Python's `"…" % values`. */
export function percentFormatted(template: Value, values: Value, place: CodePlace): Value {
  let next = 0;
  return filled(template, /(%(?:\(\w+\))?[-.\d]*[a-z])/, (slot) => {
    const key = /\((\w+)\)/.exec(slot)?.[1];
    const value = key || values.isList ? memberOf(values, key ?? String(next++), place) : values;
    return /[dif]$/.test(slot) ? unknown : value;
  });
}

/** Python's `"…".format(…)`. */
export function formatted(template: Value, args: Value[], keywords: Value, place: CodePlace): Value {
  let next = 0;
  return filled(template, /(\{[\w.]*(?:[:!][^{}]{0,20})?\})/, (slot) => {
    const key = /\w*/.exec(slot.slice(1))?.[0] || String(next++);
    const value = /^\d+$/.test(key) ? (args[Number(key)] ?? merged(args)) : memberOf(keywords, key, place);
    return /:.*[df]\}$/.test(slot) ? unknown : value;
  });
}

function filled(template: Value, slots: RegExp, fill: (slot: string) => Value): Value {
  const parts = (template.text ?? "{}").split(slots).map((part, index) => (index % 2 === 1 ? fill(part) : fixed(part)));
  const whole = joined(parts);
  // A long text is kept only in part, so some slots may be missing from it.
  return { ...whole, taints: [...template.taints, ...whole.taints], isFixed: whole.isFixed && template.isFixed };
}

export function joinedWith(list: Value, separator: Value): Value {
  const items = [
    ...(list.fields?.values() ?? []),
    ...(list.taints.length > 0 || !list.fields ? [{ taints: list.taints }] : []),
  ];
  return joined(items.flatMap((item, index) => (index > 0 ? [separator, item] : [item])));
}

/** Taking characters out can make text safe, and what is put in can make it unsafe. */
export function replaced(value: Value, pattern: Value, replacement: Value, isEverywhere: boolean): Value {
  const source = pattern.text ?? "";
  const isGlobal = isEverywhere || (pattern.name === "<pattern>" && /\/\w*g\w*$/.test(source));
  const marks = !isGlobal
    ? []
    : /^\/?(\[\^|\\[WD])/.test(source)
      ? ["*"]
      : removed.filter(([, sign]) => sign.test(source)).map(([mark]) => mark);
  const slashes = source === "/^\\/+/" && replacement.text === "/" ? ["one-slash"] : [];
  const kept = withTaints(value, (taint) => marked(taint, ["text", ...marks, ...slashes]));
  const start = value.text?.slice(0, Math.max(0, value.text.indexOf(source))) ?? "";
  const added = taintsIn(replacement).map((taint) => ({ ...taint, before: start + taint.before }));
  return { text: value.text, isFixed: value.isFixed && replacement.isFixed, taints: [...kept.taints, ...added] };
}

const removed: [mark: string, sign: RegExp][] = [
  ["xss", /^<$|^\/<\/|\[[^\]]*<[^\]]*\]|<\[\^>|(^\/|\|)<\|/],
  ["sql", /^'$|^\/'\/|\[[^\]<]*'[^\]<]*\]/],
  ["filter", /\[[^\]]*,[^\]]*\]|^,$|^\/,\//],
  ["path", /^\/$|\[[^\]]*\/[^\]]*\]|^\/\\\/\/\w*$/],
  ["command", /^\/'\//],
];
