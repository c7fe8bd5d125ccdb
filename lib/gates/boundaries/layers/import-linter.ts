import type { SourceFile } from "../../../analysis/code/source-file";
import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";
import { joinLayers, type Layers, unreadable } from "./layer";

type Test = (from: string, to: string) => boolean;

/** Contracts of the kinds `forbidden`, `independence`, `layers` and `protected`, for direct imports. */
export async function importLinterLayers(file: SourceFile): Promise<Layers> {
  const settings = file.path.endsWith(".toml")
    ? fieldsOf(fieldsOf((await import("smol-toml")).parse(file.text).tool).importlinter)
    : readIni(file.text);
  const skipsTypes = /^true$/i.test(String(settings.exclude_type_checking_imports));
  const contracts = listOf(settings.contracts).map(fieldsOf);
  return joinLayers(
    contracts.map((contract) => {
      const breaks = testFor(contract);
      if (!breaks) return unreadable;
      const excused = textsOf(contract.ignore_imports).map((line) => line.split("->").map((end) => end.trim()));
      const forbids = (link: ResolvedImport): boolean => {
        const [from, to] = [moduleOf(link.from), link.to === null ? link.specifier : moduleOf(link.to)];
        const isExcused = excused.some(([one = "", other = ""]) => isModule(one, from, "") && isModule(other, to, ""));
        return !(skipsTypes && link.when === "types") && !isExcused && breaks(from, to);
      };
      return { layers: [{ forbids, detail: `import-linter contract ${JSON.stringify(contract)}` }], partly: false };
    }),
  );
}

function testFor(contract: JsonFields): Test | null {
  const below = /^false$/i.test(String(contract.as_packages)) ? "" : undefined;
  const placeIn = (key: string, module: string): number =>
    textsOf(contract[key]).findIndex((pattern) => isModule(pattern, module, below));
  const isIn = (key: string, module: string): boolean => placeIn(key, module) >= 0;
  switch (textsOf(contract.type)[0]) {
    case "forbidden":
      return (from, to) =>
        isIn("source_modules", from) && isIn("forbidden_modules", to) && !isIn("forbidden_modules", from);
    case "protected":
      return (from, to) =>
        isIn("protected_modules", to) && !isIn("protected_modules", from) && !isIn("allowed_importers", from);
    case "independence": {
      const rootOf = (module: string): string | undefined =>
        textsOf(contract.modules)
          .map((pattern) => asPattern(pattern, "(?=\\.|$)").exec(module)?.[0])
          .find(Boolean);
      return (from, to) => Boolean(rootOf(from) && rootOf(to)) && rootOf(from) !== rootOf(to);
    }
    case "layers":
      return (from, to) =>
        (contract.containers ? textsOf(contract.containers) : [""]).some((container) =>
          goesUp(textsOf(contract.layers), container, from, to),
        );
    default:
      return null;
  }
}

/** Highest first. Names split by `|` may not import each other; those split by `:` may. */
function goesUp(layers: string[], container: string, from: string, to: string): boolean {
  const members = layers.flatMap((line, level) =>
    line.split(/[|:]/).map((name) => ({ level, apart: line.includes("|"), name: name.replace(/[()\s]/g, "") })),
  );
  const inside = (module: string): string | undefined =>
    container ? asPattern(container, "\\.").exec(module)?.[0] : "";
  const prefix = inside(from);
  if (prefix === undefined || prefix !== inside(to)) return false;
  const [importer, imported] = [from, to].map((module) => members.find(({ name }) => isModule(prefix + name, module)));
  if (!importer || !imported || importer === imported) return false;
  return imported.level < importer.level || (imported.level === importer.level && importer.apart);
}

function isModule(pattern: string, module: string, below = "(\\..*)?"): boolean {
  return asPattern(pattern, `${below}$`).test(module);
}

function asPattern(pattern: string, ending: string): RegExp {
  const parts = pattern
    .split(".")
    .map((part) => (part === "**" ? ".+" : part === "*" ? "[^.]+" : part.replace(/\W/g, "")));
  return new RegExp(`^${parts.join("\\.")}${ending}`);
}

function moduleOf(file: string): string {
  return file.replace(/^src\/|(\/__init__)?\.pyi?$/g, "").replaceAll("/", ".");
}

/** In the shape that the TOML form has, with every value a list of its lines. */
function readIni(text: string): JsonFields {
  const contracts: JsonFields[] = [];
  const top: JsonFields = { contracts };
  let section: JsonFields = {};
  let values: string[] = [];
  for (const line of text.split("\n").filter((each) => !/^\s*([#;]|$)/.test(each))) {
    const [, heading] = /^\[(.*)\]/.exec(line) ?? [];
    const [, key, first = ""] = /^(\w+)\s*[=:](.*)/.exec(line) ?? [];
    if (heading) section = heading === "importlinter" ? top : {};
    if (heading?.startsWith("importlinter:")) contracts.push(section);
    if (key) section[key] = values = [];
    const value = (key ? first : line).trim();
    if (!heading && value) values.push(value);
  }
  return top;
}
