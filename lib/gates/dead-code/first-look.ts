import type { Code } from "../../analysis/code/code";
import type { SourceFile } from "../../analysis/code/source-file";
import { folderOf, inFolder, nameOf } from "../../analysis/imports/folders";
import { listImports, packageNameOf } from "../../analysis/imports/imports";
import { readJson } from "../../analysis/imports/read-settings";
import { escapeRegExp } from "../../domain/escaping/escape-regexp";
import { isPackageList } from "../../domain/file-kinds";
import type { Additions } from "./additions";
import { type Mentions, readMentions, stemOf, timesIn, usingText } from "./mentions";
import { importNamesOf } from "./python-requirements";
import type { Unused } from "./types";

/** The additions that nothing in the project's text refers to. Tests and checks count as users. */
export async function firstLook(code: Code, additions: Additions): Promise<Unused[]> {
  const mentions = await readMentions(code);
  const suspects: Unused[] = [];
  const add = (suspect: Unused, file?: SourceFile): void => {
    const unreadDetail = mentions.unread[0] && `${mentions.unread[0]} could not be read, and may use it.`;
    const doubtDetail = suspect.doubtDetail ?? unreadDetail ?? (file && loaderDetail(mentions, file));
    const { kind, file: path, name, line } = suspect;
    suspects.push({ kind, file: path, name, line, ...(doubtDetail && { doubtDetail }) });
  };
  for (const file of additions.files)
    if (!(await isFileUsed(mentions, file)))
      add({ kind: "file", file: file.path, name: file.path, line: null, doubtDetail: settingsDetail(file) }, file);
  const unusedFiles = new Set(suspects.map(({ file }) => file));
  for (const named of additions.names.filter(({ file }) => !unusedFiles.has(file.path))) {
    const { file, name, line, doubtDetail } = named;
    if (await isNameUsed(mentions, named)) continue;
    add(
      { kind: "export", file: file.path, name, line, doubtDetail: doubtDetail ?? (await lookUpDetail(mentions, file)) },
      file,
    );
  }
  for (const added of additions.packages) if (!(await isPackageUsed(code, mentions, added))) add(added);
  return suspects;
}

async function isFileUsed(mentions: Mentions, file: SourceFile): Promise<boolean> {
  const stem = stemOf(file.path);
  const name = stem === "index" ? nameOf(folderOf(file.path)) : stem;
  const others = mentions.filesWith(name).filter(({ path }) => path !== file.path);
  // As a page, a command or a setting would name it: by its path, as a dotted module, or as a tag.
  const ending = file.language === "python" ? "py" : "([cm]?[jt]sx?|vue|svelte|astro)";
  const word = escapeRegExp(name);
  const dotted = file.language === "python" ? `|["'][\\w.]{0,200}\\b${word}[.:"']` : "";
  const parent = escapeRegExp(nameOf(folderOf(stem === "index" ? folderOf(file.path) : file.path)) || ".");
  const written = new RegExp(
    `(?<![\\w-])${word}(/index)?\\.${ending}\\b|(\\.|${parent})/${word}(?![\\w./-])|<${word}\\b${dotted}`,
  );
  for (const other of others) {
    // Commands name a Python module in too many ways to list.
    if (!other.language && file.language === "python") return true;
    const specifiers = listImports(other).map(({ specifier }) => specifier);
    const text = specifiers.reduce(
      (rest, each) => (each.startsWith(".") ? rest.replaceAll(each, "") : rest),
      usingText(other),
    );
    if (written.test(text)) return true;
  }
  return (await mentions.linksTo(file.path)).length > 0;
}

async function isNameUsed(
  mentions: Mentions,
  { file, name, local = name, uses }: Additions["names"][number],
): Promise<boolean> {
  if (timesIn(file, local) > uses) return true;
  const others = mentions.filesWith(name).filter(({ path }) => path !== file.path);
  if (file.language === "python") return others.length > 0;
  // Another module's own function of the same name is no use of this one.
  const defines = new RegExp(`\\b(function|class|const|let|type|interface) ${escapeRegExp(name)}\\b(?! ?[,}]| as )`);
  const stem = stemOf(file.path);
  if (others.some((other) => !defines.test(other.text) || other.text.includes(stem))) return true;
  // With no importer it is loaded some other way, and what reads its exports is out of sight.
  return (await mentions.linksTo(file.path)).length === 0;
}

async function isPackageUsed(code: Code, mentions: Mentions, { file, name }: Unused): Promise<boolean> {
  if (!file.endsWith("package.json")) {
    const users = importNamesOf(name).flatMap(mentions.filesWith);
    return users.some(({ path }) => !isPackageList(path));
  }
  const { dependencies: _, devDependencies: __, knip: ___, ...rest } = await readJson(code, file);
  if (JSON.stringify(rest).includes(name)) return true;
  if (await isPeer(code, file, name)) return true;
  const inQuotes = new RegExp(`["'\`/]${escapeRegExp(name)}["'\`/]`);
  return mentions.filesWith(name).some((other) => {
    if (isPackageList(other.path) || !other.text.includes(name)) return false;
    if (!other.language) return true;
    return (
      inQuotes.test(usingText(other)) || listImports(other).some(({ specifier }) => packageNameOf(specifier) === name)
    );
  });
}

/** Another package needs the project to list it, as a date picker needs its date library. */
async function isPeer(code: Code, manifest: string, name: string): Promise<boolean> {
  const lockfiles = ["package-lock.json", "bun.lock", "pnpm-lock.yaml"].map((each) =>
    inFolder(folderOf(manifest), each),
  );
  const lists = /"peerDependencies": \{[^}]*|^ {4}peerDependencies:\n(?: {6}.*\n)+/gm;
  const entry = new RegExp(`["' ]${escapeRegExp(name)}["']?:`);
  return (await code.open(lockfiles)).files.some(({ text }) => text.match(lists)?.some((list) => entry.test(list)));
}

const loaders = [
  "glob",
  "context",
  "readdir",
  "readdirSync",
  "autoload",
  "import",
  "require",
  "import_module",
  "iter_modules",
  "walk_packages",
  "__import__",
];
const loadsByPattern =
  /\bimport\.meta\.glob\b|\brequire\.context\(|[aA]uto[lL]oad|\b(import|require)\(\s?(`[^`$]{0,200}\$|[\w$]|["'][^"']{0,200}["'] ?\+)|\b(import_module|iter_modules|walk_packages|__import__)\(/;

/** Code that loads files by a name that it works out, and that is in this file's folder or speaks of it. */
function loaderDetail(mentions: Mentions, file: SourceFile): string | undefined {
  const folder = folderOf(file.path);
  const loader = [...new Set(loaders.flatMap(mentions.filesWith))].find(
    (other) =>
      other.language &&
      (other.language === "python") === (file.language === "python") &&
      (folderOf(other.path) === folder || (!/^(src|lib|)$/.test(folder) && other.text.includes(nameOf(folder)))) &&
      loadsByPattern.test(other.text),
  );
  return loader && `${loader.path} loads files by a computed name.`;
}

function settingsDetail({ path, text }: SourceFile): string | undefined {
  const isLikeSettings =
    folderOf(path) === "" && /^(export default|module\.exports =) (\{\s*[\w"']+:|define)/m.test(text);
  return isLikeSettings ? "It looks like the settings of a tool." : undefined;
}

/** A module that is taken whole can have its members picked by a computed name. */
async function lookUpDetail(mentions: Mentions, file: SourceFile): Promise<string | undefined> {
  if (file.language !== "python") return undefined;
  const takers = (await mentions.linksTo(file.path)).filter(({ names }) => names.length === 0 || names.includes("*"));
  const near = new Set([file.path, ...takers.map(({ from }) => from)]);
  const picker = ["getattr", "globals", "getmembers", "vars", "eval"]
    .flatMap(mentions.filesWith)
    .find(({ path }) => near.has(path));
  return picker && `${picker.path} looks names up at run time.`;
}
