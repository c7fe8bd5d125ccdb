import { isBuiltin } from "node:module";
import { packageNameOf } from "../../../analysis/imports/imports";
import { holdsUnknown, unknown } from "../../../analysis/imports/read-literal";
import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";
import { joinLayers, type Layers, patternOf, unreadable } from "./layer";

/** The `forbidden` rules that speak of paths alone. The others are about cycles, orphans and kinds of package. */
export function cruiserLayers(settings: unknown): Layers {
  const { forbidden, options } = fieldsOf(settings);
  const { exclude, includeOnly, tsPreCompilationDeps } = fieldsOf(options);
  if (settings === unknown || holdsUnknown([exclude, includeOnly])) return unreadable;
  const scope = { path: fieldsOf(includeOnly).path ?? includeOnly, pathNot: fieldsOf(exclude).path ?? exclude };
  const isSeen = (link: ResolvedImport): boolean =>
    (link.when !== "types" || Boolean(tsPreCompilationDeps)) && fits(scope, link.from) && fits(scope, targetOf(link));
  return joinLayers(
    listOf(forbidden).map((rule) => (holdsUnknown(rule) ? unreadable : readRule(fieldsOf(rule), isSeen))),
  );
}

function readRule(
  { name, severity = "warn", scope, ...rule }: JsonFields,
  isSeen: (link: ResolvedImport) => boolean,
): Layers {
  const [from, to] = [fieldsOf(rule.from), fieldsOf(rule.to)];
  const onlyPaths = [from, to].every((end) => Object.keys(end).every((key) => key === "path" || key === "pathNot"));
  if (!onlyPaths || !rule.to || scope === "folder" || severity === "ignore") return { layers: [], partly: false };
  try {
    for (const source of [from, to].flatMap(Object.values).flatMap(textsOf)) patternOf(source);
  } catch {
    return unreadable;
  }
  const forbids = (link: ResolvedImport): boolean => {
    const groups = patternOf(textsOf(from.path).join("|")).exec(link.from) ?? [];
    return fits(from, link.from) && fits(to, targetOf(link), groups) && isSeen(link);
  };
  const detail = `${String(name ?? "forbidden")}: ${JSON.stringify({ from, to })}`;
  return { layers: [{ forbids, detail, onlyWarns: severity !== "error" }], partly: false };
}

/** `$1` in a pattern stands for what the first group of `from` matched. */
function fits({ path, pathNot }: JsonFields, file: string, groups: (string | undefined)[] = []): boolean {
  const filled = (source: string): string =>
    source.replace(/\$(\d)/g, (_, group) => (groups[group] ?? "").replace(/[^\w/]/g, "\\$&"));
  const any = (sources: unknown): boolean => textsOf(sources).some((source) => patternOf(filled(source)).test(file));
  return (textsOf(path).length === 0 || any(path)) && !any(pathNot);
}

function targetOf({ to, specifier }: ResolvedImport): string {
  if (to !== null) return to;
  if (isBuiltin(specifier) || specifier.startsWith(".")) return specifier.replace(/^node:/, "");
  return `node_modules/${specifier === packageNameOf(specifier) ? `${specifier}/index.js` : specifier}`;
}
