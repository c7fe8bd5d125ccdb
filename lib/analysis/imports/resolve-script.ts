import type { Code } from "../code/code";
import { folderOf, foldersAbove, inFolder } from "./folders";
import { fieldsOf, type JsonFields, manifestOf, readJson, textsOf } from "./read-settings";
import { rememberWithin } from "./remember";

type Aliases = { baseUrl?: string; paths?: JsonFields; pathsFolder?: string };

const endings = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue", ".svelte", ".json", ".d.ts"];
const settingsNames = ["tsconfig.json", "jsconfig.json", "tsconfig.app.json"];
const deepest = 6;

export async function resolveScript(code: Code, from: string, written: string): Promise<string | null> {
  const specifier = written.replace(/\?.*/s, "");
  const folderOnly = /(^|\/)\.{0,2}$/.test(specifier);
  for (const place of await placesFor(code, from, specifier)) {
    const found = spellings(place, folderOnly).find((file) => code.files.has(file));
    if (found) return found;
  }
  return null;
}

async function placesFor(code: Code, from: string, specifier: string): Promise<string[]> {
  if (/^\.\.?(\/|$)/.test(specifier)) return [inFolder(folderOf(from), specifier)];
  if (specifier.startsWith("/")) return foldersAbove(from).map((folder) => inFolder(folder, specifier.slice(1)));
  const { baseUrl, paths = {}, pathsFolder = "" } = await aliasesIn(code, folderOf(from));
  const { folder = "", fields = {} } = (await manifestOf(code, from)) ?? {};
  // Vite, Nuxt and SvelteKit set these up in code.
  const customary = { "@/*": ["src/*", "*"], "~/*": ["src/*", "app/*", "*"], "$lib/*": "src/lib/*", $lib: "src/lib" };
  return [
    ...mapped(paths, specifier).map((target) => inFolder(baseUrl ?? pathsFolder, target)),
    ...(baseUrl === undefined ? [] : [inFolder(baseUrl, specifier)]),
    ...mapped({ ...customary, ...fieldsOf(fields.imports) }, specifier).map((target) => inFolder(folder, target)),
  ];
}

function spellings(place: string, folderOnly: boolean): string[] {
  const asFile = [
    place,
    ...[place.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), place.replace(/\.js$/, ".tsx"), place.replace(/\.js$/, ".d.ts")],
    ...endings.map((ending) => place + ending),
  ];
  return [...(folderOnly ? [] : asFile), ...endings.map((ending) => inFolder(place, `index${ending}`))];
}

/** The exact key wins, and then the longest start before its `*`. */
function mapped(table: JsonFields, specifier: string): string[] {
  if (Object.hasOwn(table, specifier)) return targetsOf(table[specifier]);
  const [best] = Object.keys(table)
    .map((key) => ({ key, parts: key.split("*") }))
    .filter(
      ({ parts: [start = "", end] }) => end !== undefined && specifier.startsWith(start) && specifier.endsWith(end),
    )
    .sort((a, b) => b.key.indexOf("*") - a.key.indexOf("*"));
  if (!best) return [];
  const middle = specifier.slice(best.parts[0]?.length, specifier.length - (best.parts[1]?.length ?? 0));
  return targetsOf(table[best.key]).map((target) => target.replaceAll("*", () => middle));
}

function targetsOf(value: unknown, depth = 0): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null || depth > deepest) return [];
  return Object.entries(value).flatMap(([key, inner]) => (key === "types" ? [] : targetsOf(inner, depth + 1)));
}

const aliasesIn = rememberWithin(async (code: Code, folder: string): Promise<Aliases> => {
  const files = settingsNames.map((name) => inFolder(folder, name)).filter((file) => code.files.has(file));
  if (files.length === 0) return folder === "" ? {} : aliasesIn(code, folderOf(folder));
  return Object.assign({}, ...(await Promise.all(files.map((file) => readAliases(code, file, new Set())))));
});

async function readAliases(code: Code, file: string, seen: Set<string>): Promise<Aliases> {
  if (seen.has(file)) return {};
  seen.add(file);
  const [settings, folder] = [await readJson(code, file), folderOf(file)];
  const aliases: Aliases = {};
  for (const parent of textsOf(settings.extends))
    Object.assign(aliases, await readAliases(code, inFolder(folder, parent.replace(/(\.json)?$/, ".json")), seen));
  const { baseUrl, paths } = fieldsOf(settings.compilerOptions);
  if (typeof baseUrl === "string") aliases.baseUrl = inFolder(folder, baseUrl);
  return paths ? { ...aliases, paths: fieldsOf(paths), pathsFolder: folder } : aliases;
}
