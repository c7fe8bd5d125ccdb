import path from "node:path";
import { rememberByContent } from "../../../analysis/imports/remember";
import { isTemplate } from "./file-roles";

/** The file that an import, a script tag or a template's name means. */
export type Resolve = (importer: string, from: string) => string | undefined;

const scriptEndings = [
  "",
  ".ts",
  ".tsx",
  ".js",
  ".jsx",
  ".mjs",
  ".cjs",
  ".mts",
  "/index.ts",
  "/index.tsx",
  "/index.js",
  "/index.jsx",
];
const templateMark = "template:";

export function resolverFor(files: ReadonlyMap<string, unknown>): Resolve {
  const known = new Map<string, string | undefined>();
  let templates: string[] | undefined;
  const resolve: Resolve = (importer, from) => {
    if (!from.startsWith(templateMark)) return candidates(importer, from).find((each) => files.has(each));
    templates ??= [...files.keys()].filter(isTemplate);
    const name = `/${from.slice(templateMark.length)}`;
    return templates.find((each) => [each, each.replace(/\.\w+$/, "")].some((form) => `/${form}`.endsWith(name)));
  };
  return (importer, from) => {
    const key = `${path.posix.dirname(importer)} ${importer.endsWith(".py")} ${from}`;
    if (!known.has(key)) known.set(key, resolve(importer, from));
    return known.get(key);
  };
}

function candidates(importer: string, from: string): string[] {
  const { dirname, join } = path.posix;
  const folder = dirname(importer);
  const roots = folder
    .split("/")
    .map((_, index, parts) => parts.slice(0, parts.length - index).join("/"))
    .concat(".");
  if (importer.endsWith(".py")) {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const rest = from.slice(dots).replaceAll(".", "/");
    const bases =
      dots > 0
        ? [join(folder, "../".repeat(dots - 1), rest)]
        : [...roots.reverse(), "src"].map((root) => join(root, rest));
    return bases.flatMap((base) => [`${base}.py`, join(base, "__init__.py")]).filter((each) => each !== importer);
  }
  // `@/x`, `~/x` and `lib/x` start from the top of some enclosing package, or from its `src`.
  const bare = from.replace(/^([@~#]\/?(?=\w)(?<=\/|#)|\/)/, "").replace(/^\$lib\//, "lib/");
  const isRelative = from.startsWith(".") || (isTemplate(importer) && !from.startsWith("/") && /\.m?js$/.test(from));
  if (!isRelative && bare === from && !from.includes("/")) return [];
  const bases = isRelative
    ? [join(folder, from)]
    : roots.flatMap((root) => [join(root, bare), join(root, "src", bare)]);
  return bases.flatMap((base) => [
    ...scriptEndings.map((ending) => (base + ending).replace(/^\.\/|(?<=\/)\//g, "")),
    base.replace(/js(x?)$/, "ts$1"),
  ]);
}

const scriptImport = /(?:\bfrom|\bimport|\brequire|\bsrc=)\s{0,5}\(?\s{0,5}["']([^"'\n]{1,200})["']/g;
const pythonImport = /^[ \t]{0,40}(?:from +([\w.]+) +import +(\([^)]{0,2000}|.*)|import +([\w.]+))/gm;
const rendering = /\b(?:render\w{0,20}|TemplateResponse)\(\s{0,40}(?:request,\s{0,40})?["']([\w./-]{1,200})["']/g;

/** What a file refers to. It is read as text, since building a tree of every file would be too slow. */
export const mentionsIn = rememberByContent(({ text, language }): string[] => {
  const imports =
    language === "python"
      ? [...text.matchAll(pythonImport)].flatMap(([, from, names = "", whole = ""]) =>
          from
            ? [
                from,
                ...(names.match(/\w+/g) ?? []).map((name) => (from.endsWith(".") ? from + name : `${from}.${name}`)),
              ]
            : [whole],
        )
      : [...text.matchAll(scriptImport)].map(([, from = ""]) => from);
  return [...new Set([...imports, ...[...text.matchAll(rendering)].map(([, name]) => templateMark + name)])];
});
