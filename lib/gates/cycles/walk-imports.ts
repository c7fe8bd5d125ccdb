import type { Code } from "../../analysis/code/code";
import { languageOf } from "../../analysis/code/languages";
import { lineOf } from "../../analysis/code/source-file";
import { folderOf, nameOf, pathFrom } from "../../analysis/imports/folders";
import { linksOf } from "../../analysis/imports/imports";
import { rememberWithin } from "../../analysis/imports/remember";
import { resolveScript } from "../../analysis/imports/resolve-script";
import type { ResolvedImport } from "../../analysis/imports/types";
import { importersIn } from "./circles";

export type Graph = Map<string, ResolvedImport[]>;

/**
 * The part of the project that could lead from the `to` of these imports back to a `from`.
 * A look at the text finds it, so that only the files on such a way are parsed.
 */
export async function walkImports(code: Code, ends: Pick<ResolvedImport, "from" | "to">[]): Promise<Graph> {
  const rough = new Map<string, string[]>();
  let next = ends.flatMap(({ to }) => to ?? []);
  while (next.length > 0) {
    await code.open(next);
    for (const file of next) rough.set(file, await mayImport(code, file));
    next = [...new Set(next.flatMap((file) => rough.get(file) ?? []))].filter((file) => !rough.has(file));
  }
  const importers = importersIn(rough);
  const leadingBack = new Set(ends.map(({ from }) => from).filter((file) => rough.has(file)));
  for (const file of leadingBack) for (const importer of importers.get(file) ?? []) leadingBack.add(importer);
  const graph: Graph = new Map();
  for (const file of leadingBack) graph.set(file, await loadLinks(code, file));
  return graph;
}

/** The imports of other code in the project that a file waits for as it loads. */
export const loadLinks = rememberWithin(async (code: Code, file: string): Promise<ResolvedImport[]> => {
  const links: ResolvedImport[] = [];
  for (const link of await linksOf(code, file)) {
    const waits = link.when === "load" && link.to !== null && link.to !== file && languageOf(link.to);
    if (waits && !(await isReadyInOwnPackage(code, link))) links.push(link);
  }
  return links;
});

const mayImport = rememberWithin(async (code: Code, from: string): Promise<string[]> => {
  const file = await code.file(from);
  if (file?.language !== "script") return (await loadLinks(code, from)).flatMap(({ to }) => to ?? []);
  const quoted = file.text.matchAll(/(?:\bfrom|\bimport|\brequire\s?\(|\*\/)\s{0,200}["'`]([^"'`\n]{1,300})["'`]/g);
  const targets = await Promise.all([...quoted].map(([, specifier = ""]) => resolveScript(code, from, specifier)));
  return targets.flatMap((to) => (to && languageOf(to) ? to : []));
});

/**
 * Python starts a package's `__init__.py` before any module in it. So a module waits for nothing when it only names
 * its package, or takes what `__init__.py` has defined by the time that it loads the module.
 */
async function isReadyInOwnPackage(code: Code, { from, to, names }: ResolvedImport): Promise<boolean> {
  if (!to || nameOf(to) !== "__init__.py" || pathFrom(folderOf(to), from) === null) return false;
  const loads = (await linksOf(code, to)).filter((link) => link.to && link.when === "load");
  const deadline = (loads.find((link) => link.to === from) ?? loads.at(-1))?.line ?? 0;
  const statements = (await code.file(to))?.tree().children() ?? [];
  const defined = statements
    .filter((statement) => lineOf(statement) < deadline)
    .map((statement) => (statement.field("definition") ?? statement).field("name") ?? statement.child(0)?.field("left"))
    .map((name) => (name?.kind() === "identifier" ? name.text() : ""));
  return names.every((name) => defined.includes(name));
}
