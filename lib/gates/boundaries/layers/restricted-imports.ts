import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";
import { type ImportLayer, matchingSpecifiers, patternOf } from "./layer";

/** The options of ESLint's `no-restricted-imports`. Biome's are put into this form. */
export function restrictedImports(options: unknown[]): ImportLayer[] {
  const grouped = options.map(fieldsOf).find((option) => "paths" in option || "patterns" in option);
  const paths = (grouped ? listOf(grouped.paths) : options).map((name) =>
    typeof name === "string" ? { name } : fieldsOf(name),
  );
  const plain = textsOf(grouped?.patterns);
  const patterns = plain.length > 0 ? [{ group: plain }] : listOf(grouped?.patterns).map(fieldsOf);
  return [...paths, ...patterns].map((entry: JsonFields) => {
    const isNamed = specifierTest(entry);
    return {
      forbids: (link) => isNamed(link.specifier) && takesForbidden(entry, link),
      detail: `restricted import ${JSON.stringify(entry)}`,
    };
  });
}

function specifierTest({ name, regex, group }: JsonFields): (specifier: string) => boolean {
  if (typeof regex !== "string") return group ? matchingSpecifiers(textsOf(group)) : (specifier) => specifier === name;
  const pattern = patternOf(regex);
  return (specifier) => pattern.test(specifier);
}

function takesForbidden(entry: JsonFields, { names, when }: ResolvedImport): boolean {
  const { allowTypeImports, importNames, allowImportNames, importNamePattern, allowImportNamePattern } = entry;
  if (allowTypeImports === true && when === "types") return false;
  const among = (list: unknown, pattern: unknown, name: string): boolean =>
    textsOf(list).includes(name) || (typeof pattern === "string" && patternOf(pattern).test(name));
  if (allowImportNames || allowImportNamePattern)
    return names.some((name) => !among(allowImportNames, allowImportNamePattern, name));
  if (!importNames && !importNamePattern) return true;
  return names.some(
    (name) => name === "*" || among(importNames, importNamePattern, name) !== (entry.invertImportNamePattern === true),
  );
}
