import { fieldsOf, type JsonFields, listOf, textsOf } from "../../../analysis/imports/read-settings";
import { type ImportLayer, type Layers, matching } from "./layer";
import { restrictedImports } from "./restricted-imports";

/** `noRestrictedImports`, at the top and in overrides. */
export function biomeLayers(settings: unknown): Layers {
  const top = fieldsOf(settings);
  const [isChecked, isLinted] = [coverOf(fieldsOf(top.files)), coverOf(fieldsOf(top.linter))];
  const uses = [top, ...listOf(top.overrides).map(fieldsOf)].flatMap((block) => {
    const { rules, enabled } = fieldsOf(block.linter);
    const { style, nursery } = fieldsOf(rules);
    const rule =
      enabled === false ? "off" : (fieldsOf(style).noRestrictedImports ?? fieldsOf(nursery).noRestrictedImports);
    return rule ? [{ covers: coverOf(block), rule: fieldsOf(rule) }] : [];
  });
  const layers = uses.flatMap((use): ImportLayer[] => {
    const { paths, patterns } = fieldsOf(use.rule.options);
    const named = Object.entries(fieldsOf(paths)).map(([name, entry]) =>
      typeof entry === "string" ? { name, message: entry } : { name, ...fieldsOf(entry) },
    );
    const decides = (file: string): boolean =>
      use.rule.level !== "off" &&
      isChecked(file) &&
      isLinted(file) &&
      uses.findLast(({ covers }) => covers(file)) === use;
    return restrictedImports([{ paths: named, patterns }]).map(({ forbids, detail }) => ({
      forbids: (link) => forbids(link) && decides(link.from),
      detail: `noRestrictedImports: ${detail}`,
      onlyWarns: use.rule.level !== "error",
    }));
  });
  return { layers, partly: false };
}

function coverOf({ includes, include, ignore }: JsonFields): (file: string) => boolean {
  return matching([...textsOf(includes ?? include ?? "**"), ...textsOf(ignore).map((glob) => `!${glob}`)]);
}
