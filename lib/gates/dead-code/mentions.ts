import type { Code } from "../../analysis/code/code";
import { languageOf } from "../../analysis/code/languages";
import type { SourceFile } from "../../analysis/code/source-file";
import { folderOf, nameOf } from "../../analysis/imports/folders";
import { linksOf, type ResolvedImport } from "../../analysis/imports/imports";
import { rememberByContent } from "../../analysis/imports/remember";

/** A cheap look through all of a project's text. Notes and comments use nothing, so they are left out. */
export type Mentions = {
  /** The files that hold a name, or each word of it. */
  filesWith: (name: string) => SourceFile[];
  /** The imports that lead to a file. */
  linksTo: (file: string) => Promise<ResolvedImport[]>;
  /** Code that could not be read, and so could use anything. */
  unread: string[];
};

const canUse =
  /\.(json[c5]?|ya?ml|toml|ini|cfg|conf|mdx|s?css|less|sh|bash|bat|ps1|hbs|pug|njk|liquid|jinja2?|j2|twig|erb|php|rb|go|rs|xml|tf|ipynb|prisma|webmanifest|service|mk)$|(^|\/)(\.?[^./]+|Dockerfile[^/]*)$/i;
const usesNothing =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|\.?knip[^/]*|\.\w+ignore|LICENSE|CODEOWNERS)$|^\.wheelhouse\//;

export async function readMentions(code: Code): Promise<Mentions> {
  const paths = [...code.files.keys()].filter(
    (file) => (languageOf(file) || canUse.test(file)) && !usesNothing.test(file),
  );
  const { files, leftOut } = await code.open(paths);
  const indexed = files.map((file) => ({ file, held: wordsIn(file) }));
  const found = new Map<string, SourceFile[]>();
  const filesWith: Mentions["filesWith"] = (name) => {
    const words = namesIn(name);
    const holders =
      found.get(name) ?? indexed.filter(({ held }) => words.every((word) => held.has(word))).map(({ file }) => file);
    found.set(name, holders);
    return holders;
  };
  const linksTo: Mentions["linksTo"] = async (target) => {
    const isIndex = /^(index|__init__)$/.test(stemOf(target));
    const named = filesWith(isIndex ? nameOf(folderOf(target)) : stemOf(target));
    // An index is also imported as "." or "..", and an alias can give a file any name.
    const near = isIndex ? files.filter(({ path }) => path.startsWith(folderOf(target))) : [];
    const links: ResolvedImport[] = [];
    for (const { path, language } of new Set([...named, ...near]))
      if (language && path !== target) links.push(...(await linksOf(code, path)).filter(({ to }) => to === target));
    return links;
  };
  return { filesWith, linksTo, unread: leftOut.map(({ file }) => file).filter(languageOf) };
}

export function stemOf(file: string): string {
  return nameOf(file).replace(/\.\w+$/, "");
}

export function timesIn(file: SourceFile, name: string): number {
  return wordsIn(file).get(name) ?? 0;
}

/** A line of JSDoc that names a type stays. */
export const usingText = rememberByContent(({ text, language, path }): string => {
  if (path.endsWith(".json") && text.includes('"knip"')) return withoutKnipSettings(text);
  if (language === "python") return text.replace(/^[ \t]*#(?! type:).*/gm, "");
  return language ? text.replace(/^[ \t]*(\/\/(?!\/)|\/\*(?!.*\*\/ *\S)|\* )(?!.*\{).*/gm, "") : text;
});

function withoutKnipSettings(text: string): string {
  try {
    return JSON.stringify({ ...JSON.parse(text), knip: undefined });
  } catch {
    return text;
  }
}

const wordsIn = rememberByContent((file): Map<string, number> => {
  const times = new Map<string, number>();
  for (const word of namesIn(usingText(file))) times.set(word, (times.get(word) ?? 0) + 1);
  return times;
});

function namesIn(text: string): string[] {
  return text.match(/[\w$\u00aa-\u1fff\u3040-\ud7ff]+/g) ?? [];
}
