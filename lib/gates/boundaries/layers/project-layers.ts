import { z } from "zod";
import type { Code } from "../../../analysis/code/code";
import type { SourceFile } from "../../../analysis/code/source-file";
import { folderOf, foldersAbove, inFolder, nameOf, pathFrom } from "../../../analysis/imports/folders";
import { packageNameOf } from "../../../analysis/imports/imports";
import { readLiteral, unknown } from "../../../analysis/imports/read-literal";
import { fieldsOf } from "../../../analysis/imports/read-settings";
import type { ResolvedImport } from "../../../analysis/imports/types";
import { type LayerRule, layerRuleSchema } from "../../../domain/gates/gate-settings";
import { biomeLayers } from "./biome";
import { cruiserLayers } from "./dependency-cruiser";
import { eslintLayers, mentionsEslintLayers } from "./eslint";
import { importLinterLayers } from "./import-linter";
import { type ImportLayer, type Layers, matching, unreadable } from "./layer";

export const layersFile = ".wheelhouse/layers.yml";

export type ProjectLayers = {
  /** `source` is the file that sets the rule down, and null for the architect's. */
  layers: (ImportLayer & { source: string | null })[];
  partlyRead: string[];
};

type Reader = { names: RegExp; python?: true; mentions?: RegExp; read: (file: SourceFile) => Promise<Layers> };

const readers: Reader[] = [
  {
    names: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.(c?js|json|ya?ml))?|package\.json)$/,
    mentions: mentionsEslintLayers,
    async read(file) {
      const [settings, name] = [await readLiteral(file), nameOf(file.path)];
      const own = name === "package.json" ? fieldsOf(settings).eslintConfig : settings;
      return eslintLayers(own, file.text, name.startsWith("eslint.config"));
    },
  },
  {
    names: /^biome\.jsonc?$/,
    mentions: /noRestrictedImports/,
    read: (file) => readLiteral(file).then((settings) => (settings === unknown ? unreadable : biomeLayers(settings))),
  },
  { names: /^\.dependency-cruiser\.([cm]?js|json)$/, read: (file) => readLiteral(file).then(cruiserLayers) },
  {
    names: /^(\.importlinter|setup\.cfg|pyproject\.toml)$/,
    python: true,
    mentions: /^\[+(tool\.)?importlinter/m,
    read: importLinterLayers,
  },
];

/** Every rule that could bear on these files: from the lint settings above them, the starter and the architect. */
export async function projectLayers(code: Code, files: string[], architects: LayerRule[]): Promise<ProjectLayers> {
  const folders = new Set(files.flatMap(foldersAbove));
  const settings = [...code.files.keys()].filter((file) => folders.has(folderOf(file)));
  const found: ProjectLayers = {
    layers: architects.map((rule) => ({ ...globLayer(rule), source: null })),
    partlyRead: [],
  };
  const add = (source: string, { layers, partly }: Layers): void => {
    found.layers.push(...layers.map((layer) => ({ ...layer, source })));
    if (partly) found.partlyRead.push(source);
  };
  if (code.files.has(layersFile)) add(layersFile, await starterLayers(await code.file(layersFile)));
  for (const { names, python = false, mentions = /^/, read } of readers) {
    const isFor = (file: string): boolean => /\.pyi?$/i.test(file) === python;
    const sources = files.some(isFor) ? settings.filter((file) => names.test(nameOf(file))) : [];
    const opened = await code.open(sources);
    found.partlyRead.push(...opened.leftOut.map(({ file }) => file));
    const present = sources.filter((source) => !source.endsWith("package.json"));
    for (const file of opened.files.filter(({ text }) => text.search(mentions) >= 0)) {
      const folder = folderOf(file.path);
      // The nearest settings of a tool are the ones that it uses.
      const nearer = python
        ? []
        : present.map(folderOf).filter((other) => other !== folder && pathFrom(folder, other) !== null);
      const governs = (from: string): boolean => isFor(from) && nearer.every((other) => pathFrom(other, from) === null);
      const { layers, partly } = await read(file).catch(() => unreadable);
      add(file.path, { layers: layers.map((layer) => seenFrom(folder, governs, layer)), partly });
    }
  }
  return found;
}

function seenFrom(folder: string, governs: (file: string) => boolean, layer: ImportLayer): ImportLayer {
  const forbids = (link: ResolvedImport): boolean => {
    const from = pathFrom(folder, link.from);
    const to = link.to && (pathFrom(folder, link.to) ?? inFolder("..", link.to));
    return from !== null && governs(link.from) && layer.forbids({ ...link, from, to });
  };
  return { ...layer, forbids };
}

async function starterLayers(file: SourceFile | null): Promise<Layers> {
  const rules = z.array(layerRuleSchema).safeParse(file ? ((await readLiteral(file)) ?? []) : null);
  return rules.success ? { layers: rules.data.map(globLayer), partly: false } : unreadable;
}

/** A package is named exactly, so that a pattern meant for files does not take in every package. */
function globLayer({ from, mayNotImport }: LayerRule): ImportLayer {
  const [isImporter, isImported] = [matching([from]), matching([mayNotImport])];
  return {
    forbids: (link) =>
      isImporter(link.from) &&
      (link.to === null ? packageNameOf(link.specifier) === mayNotImport : isImported(link.to)),
    detail: `${from} may not import ${mayNotImport}`,
  };
}
