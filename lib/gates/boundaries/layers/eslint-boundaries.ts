import picomatch from "picomatch";
import { holdsUnknown } from "../../../analysis/imports/read-literal";
import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";
import { type Layers, matching, unreadable } from "./layer";

type Element = { type: string; path: string };

/** eslint-plugin-boundaries, where rules pick elements by their type alone. */
export function elementRules(options: JsonFields, settings: JsonFields): Layers {
  const rules = listOf(options.rules ?? options.policies).map(fieldsOf);
  const [elements, include, ignore] = ["elements", "include", "ignore"].map((name) => settings[`boundaries/${name}`]);
  const read = rules.map((rule) => ({
    from: typesIn(rule.from ?? "*"),
    allow: typesIn(rule.allow),
    disallow: typesIn(rule.disallow),
    isPlain: Object.keys(rule).every((key) => ["from", "allow", "disallow", "message"].includes(key)),
  }));
  // Each rule can undo those before it, so one that cannot be read leaves them all in doubt.
  const isRead = read.every(({ from, allow, disallow, isPlain }) => from && allow && disallow && isPlain);
  if (!isRead || !elements || holdsUnknown([elements, include, ignore])) return unreadable;

  const [included, ignored] = [matching(include ? textsOf(include) : ["**"]), matching(textsOf(ignore))];
  const elementOf = (file: string | null): Element | undefined =>
    file !== null && included(file) && !ignored(file) ? findElement(listOf(elements).map(fieldsOf), file) : undefined;
  const forbids = (link: ResolvedImport): boolean => {
    const [from, to] = [elementOf(link.from), elementOf(link.to)];
    if (!from || !to || from.path === to.path) return false;
    const has = (types: string[] | null, { type }: Element): boolean => matching(types ?? [])(type);
    const last = read.findLast((rule) => has(rule.from, from) && (has(rule.allow, to) || has(rule.disallow, to)));
    return last ? has(last.disallow, to) : options.default !== "allow";
  };
  return { layers: [{ forbids, detail: JSON.stringify(rules).slice(0, 600) }], partly: false };
}

/** Null for a selector that says more than a type. */
function typesIn(selector: unknown): string[] | null {
  const types = listOf(selector).map((each): string[] | null => {
    if (typeof each === "string") return /[{$]/.test(each) || each === "" ? null : [each.replace(/^!(\w+)$/, "!($1)")];
    const [only, ...others] = Object.entries(fieldsOf(each));
    return only && others.length === 0 && /^(to|element|types?)$/.test(only[0]) ? typesIn(only[1]) : null;
  });
  return types.includes(null) ? null : types.flatMap((each) => each ?? []);
}

/** The plugin matches ever longer ends of the path, and takes the first element that fits. */
function findElement(elements: JsonFields[], file: string): Element | undefined {
  const parts = file.split("/");
  for (let start = parts.length - 1; start >= 0; start--)
    for (const { type, pattern, mode = "folder" } of elements) {
      if (mode === "full" && start > 0) continue;
      const isMatch = picomatch(textsOf(pattern), { dot: true });
      const ends = mode === "folder" ? parts.map((_, end) => end).filter((end) => end > start) : [parts.length];
      const end = ends.find((each) => isMatch(parts.slice(start, each).join("/")));
      if (end !== undefined) return { type: String(type), path: parts.slice(0, end).join("/") };
    }
  return undefined;
}
