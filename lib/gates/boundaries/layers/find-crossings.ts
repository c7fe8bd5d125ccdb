import type { Code } from "../../../analysis/code/code";
import { languageOf } from "../../../analysis/code/languages";
import { parsedChange } from "../../../analysis/code/parsed-change";
import type { SourceFile } from "../../../analysis/code/source-file";
import { formerPaths } from "../../../analysis/imports/former-paths";
import { linksOf, listImports } from "../../../analysis/imports/imports";
import { isMadeByTools, isOwnSource, isTooling } from "../../../analysis/imports/own-source";
import type { ResolvedImport } from "../../../analysis/imports/types";
import type { LeftOut } from "../../../domain/gates/verdict";
import type { Subject } from "../../subject";
import { isBrowserCode, wayToServer } from "./browser-code";
import { type ProjectLayers, projectLayers } from "./project-layers";

/** An import that goes where it may not. */
export type Crossing = { link: ResolvedImport } & (
  | { kind: "server-code-in-browser"; way: ResolvedImport[] }
  | { kind: "test-code-in-app" }
  | { kind: "against-layers"; layer: ProjectLayers["layers"][number] }
);

/** `old` are the crossings that the same files held before, with every path as it is now. */
export type Crossings = { now: Crossing[]; old: Crossing[]; partlyRead: string[]; looked: number; leftOut: LeftOut[] };

export async function findCrossings({ change, settings }: Subject): Promise<Crossings> {
  const { before, after } = change;
  const paths = change.files.flatMap(({ path, after }) => (after?.language ? path : []));
  const { layers, partlyRead } = await projectLayers(before ?? after, paths, settings.layers);
  // The default rules are about the product alone, while a project's own can be about its tests too.
  const { files, leftOut } = parsedChange(change, layers.length > 0 ? (file) => !isMadeByTools(file) : isOwnSource);
  const present = files.flatMap((file) => file.after ?? []);
  const importing = present.filter((file) => listImports(file).length > 0);
  const none = { now: [], old: [], partlyRead: [], looked: present.length, leftOut };
  if (importing.length === 0) return none;

  const now = await crossingsIn(after, importing, layers);
  if (!before || now.length === 0) return { ...none, now, partlyRead };
  const moved = new Map([...formerPaths(change)].map(([to, from]) => [from, to]));
  const past = await crossingsIn(
    before,
    files.flatMap((file) => file.before ?? []),
    layers,
  );
  const old = past.map(({ link, ...crossing }) => {
    const [from, to] = [moved.get(link.from) ?? link.from, moved.get(link.to ?? "") ?? link.to];
    return { ...crossing, link: { ...link, from, to } };
  });
  return { ...none, now, old, partlyRead };
}

/** At most one for each file and what it imports. */
async function crossingsIn(code: Code, files: SourceFile[], layers: ProjectLayers["layers"]): Promise<Crossing[]> {
  const crossings = new Map<string, Crossing>();
  for (const file of files) {
    const inBrowser = await isBrowserCode(code, file);
    const links = await linksOf(code, file.path);
    const isTest = links.some(({ specifier }) => testRunners.test(specifier));
    for (const link of links) {
      const key = `${link.from}\n${link.to ?? link.specifier}`;
      if (crossings.has(key)) continue;
      const way = inBrowser ? await wayToServer(code, link) : null;
      const broken = layers.filter(({ forbids }) => forbids(link));
      const layer = broken.find(({ onlyWarns }) => !onlyWarns) ?? broken[0];
      if (way) crossings.set(key, { kind: "server-code-in-browser", link, way });
      else if (!isTest && bringsInTests(code, link)) crossings.set(key, { kind: "test-code-in-app", link });
      else if (layer) crossings.set(key, { kind: "against-layers", link, layer });
    }
  }
  return [...crossings.values()];
}

const testRunners = /^(vitest|node:test|mocha|@jest\/globals|@playwright\/test|pytest)$/;
const namedLikeTest = /\.(test|spec)\.[cm]?[jt]sx?$|(^|\/)(test_[^/]*|conftest)\.py$|(^|\/)__(tests|mocks)__\//;

function bringsInTests(code: Code, { from, to, when }: ResolvedImport): boolean {
  if (to === null || when === "types" || !isOwnSource(from) || isTooling(from)) return false;
  if (namedLikeTest.test(to) || /^(tests?|e2e)\//.test(to)) return true;
  // Deeper down, "tests" can be what the app is about: a school's, or a clinic's.
  const [folder] = /^.*?\/tests?\//.exec(to) ?? [];
  if (!folder || code.files.has(to.replace(/\.\w+$/, ".test$&"))) return false;
  const inside = [...code.files.keys()].filter(
    (file) => file.startsWith(folder) && languageOf(file) && !file.endsWith("__init__.py"),
  );
  return inside.filter((file) => namedLikeTest.test(file)).length * 2 >= inside.length && inside.length > 0;
}
