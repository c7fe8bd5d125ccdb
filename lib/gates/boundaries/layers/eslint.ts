import { inFolder } from "../../../analysis/imports/folders";
import { holdsUnknown, unknown } from "../../../analysis/imports/read-literal";
import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import { elementRules } from "./eslint-boundaries";
import { type ImportLayer, joinLayers, type Layers, matching, unreadable } from "./layer";
import { restrictedImports } from "./restricted-imports";

const ruleName =
  "(?:@typescript-eslint/)?no-restricted-imports|import(?:-x)?/no-restricted-paths|boundaries/(?:element-types|dependencies)";

export const mentionsEslintLayers = new RegExp(`["'\`\\s](?:${ruleName})["'\`]?\\s*:`, "g");

/** Both the flat form and `.eslintrc`. `text` shows whether a rule stands where it could not be reached. */
export function eslintLayers(settings: unknown, text: string, isFlat: boolean): Layers {
  const top = listOf(settings).flat(5).map(fieldsOf);
  const blocks = top.flatMap((block) => [block, ...listOf(block.overrides).map(fieldsOf)]);
  const globs = (value: unknown): string[] =>
    textsOf(value).map((glob) => (isFlat || /\/./.test(glob) ? glob : glob.replace(/^!?/, "$&**/")));
  const ignored = matching(
    top.flatMap((block) => globs(isFlat && !block.rules && !block.files ? block.ignores : block.ignorePatterns)),
  );
  const shared = Object.assign({}, ...blocks.map((block) => fieldsOf(block.settings)));
  const uses = blocks.flatMap((block) =>
    Object.entries(fieldsOf(block.rules))
      .filter(([name]) => new RegExp(`^(?:${ruleName})$`).test(name))
      .map(([name, setting]) => {
        const [included, excluded] = [
          matching(globs(block.files)),
          matching(globs(block.ignores ?? block.excludedFiles)),
        ];
        const isVague = holdsUnknown([block.files, block.ignores, block.excludedFiles]);
        const covers = (file: string): boolean => isVague || ((!block.files || included(file)) && !excluded(file));
        return { name, covers, setting: isVague ? [unknown] : listOf(setting) };
      }),
  );
  const all = uses.map((use, index): Layers => {
    if (holdsUnknown(use.setting)) return unreadable;
    const { layers, partly } = readRule(use.name, use.setting.slice(1), shared);
    // The last block that covers a file decides. One that gives only a level keeps the options from before.
    const levelFor = (file: string): string => {
      const later = uses.slice(index + 1).filter(({ name, covers }) => name === use.name && covers(file));
      const isReplaced = later.some(({ setting }) => setting.length > 1 || holdsUnknown(setting));
      return ignored(file) || !use.covers(file) || isReplaced ? "off" : String((later.at(-1) ?? use).setting[0]);
    };
    const at = (level: RegExp, onlyWarns: boolean): ImportLayer[] =>
      layers.map(({ forbids, detail }) => ({
        forbids: (link) => forbids(link) && level.test(levelFor(link.from)),
        detail: `${use.name}: ${detail}`,
        onlyWarns,
      }));
    return { layers: [...at(/^(error|2)$/, false), ...at(/^(warn|1)$/, true)], partly };
  });
  const written = text.replace(/^[ \t]*(\/\/|#).*/gm, "").match(mentionsEslintLayers)?.length ?? 0;
  return joinLayers(written > uses.length ? [...all, unreadable] : all);
}

function readRule(name: string, options: unknown[], shared: JsonFields): Layers {
  if (options.length === 0) return { layers: [], partly: false };
  if (name.startsWith("boundaries/")) return elementRules(fieldsOf(options[0]), shared);
  return { layers: name.endsWith("paths") ? zones(fieldsOf(options[0])) : restrictedImports(options), partly: false };
}

function zones({ zones, basePath }: JsonFields): ImportLayer[] {
  const base = textsOf(basePath)[0] ?? "";
  return listOf(zones).map((each) => {
    const zone = fieldsOf(each);
    const [importers = [], imported = []] = [zone.target, zone.from].map((places) =>
      textsOf(places).map((place) => inFolder(base, place)),
    );
    const exceptions = textsOf(zone.except).flatMap((except) =>
      except.includes("*") ? except : imported.map((place) => inFolder(place, except)),
    );
    const [isImporter, isImported, isExcepted] = [matching(importers), matching(imported), matching(exceptions)];
    return {
      forbids: ({ from, to }) => to !== null && isImporter(from) && isImported(to) && !isExcepted(to),
      detail: JSON.stringify(zone),
    };
  });
}
