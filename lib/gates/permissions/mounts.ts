import path from "node:path";
import type { Code } from "../../analysis/code/code";
import type { SourceFile } from "../../analysis/code/source-file";
import { linksOf } from "../../analysis/imports/imports";

/** `router`, in `file`, is served under `prefix` of `parent`, in `from`. With no `router`, it is all of that file. */
export type Mount = { from: string; parent: string; prefix: string | null; file: string; router?: string };

const mounting = [
  /(?<parent>\w+)\.(?:use|route)\(\s*(?:["'`](?<prefix>\/[^"'`]*)["'`]\s*,\s*)?(?:[^\n;]*,\s*)?(?:require\(["'](?<module>[^"']*)["']\)|(?<name>[\w.]+)(?:\([\w, ]*\))?)\s*\)/g,
  /(?<parent>\w+)\.(?:register_blueprint|include_router|register)\(\s*(?<name>[\w.]+)(?:[^)]*?prefix\s*[=:]\s*["'](?<prefix>[^"']*))?/g,
  /\bpath\(\s*["'](?<prefix>[^"']*)["']\s*,\s*include\(\s*\(?["'](?<module>[\w.]+)/g,
];

/** Where each router, blueprint and Django `urls.py` is mounted. */
export async function findMounts(code: Code, sources: SourceFile[]): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const source of sources)
    for (const { groups = {} } of mounting.flatMap((pattern) => [...source.text.matchAll(pattern)])) {
      const { parent = "", prefix = null, module, name = "" } = groups;
      const file = module ? await fileOfModule(code, source, module) : await fileOfName(code, source, name);
      mounts.push({ from: source.path, parent, prefix, ...(file ? { file } : { file: source.path, router: name }) });
    }
  return mounts;
}

async function fileOfModule(code: Code, source: SourceFile, module: string): Promise<string | null | undefined> {
  if (source.language !== "python")
    return (await linksOf(code, source.path)).find(({ specifier }) => specifier === module)?.to;
  return [...code.files.keys()].find((file) => `/${file}`.endsWith(`/${module.replaceAll(".", "/")}.py`));
}

async function fileOfName(code: Code, source: SourceFile, name: string): Promise<string | null | undefined> {
  const [first = ""] = name.split(".");
  const lines = source.text.split("\n");
  const links = (await linksOf(code, source.path)).filter(({ to }) => to);
  const importing = links.filter(({ line }) => lines[line - 1]?.split(/\W+/).includes(first));
  const isNamed = ({ to }: (typeof links)[number]): boolean => path.posix.parse(to ?? "").name === first;
  return (importing.find(isNamed) ?? importing.at(-1) ?? links.find(isNamed))?.to;
}

/** All that stands before the paths of `router` in that file. */
export function prefixOf(file: string, router: string, mounts: Mount[], sources: SourceFile[], depth = 0): string {
  const text = sources.find((source) => source.path === file)?.text ?? "";
  const made = new RegExp(
    `\\b${router}\\s*=\\s*(?:new )?(Blueprint|APIRouter|Router)\\([^)]*prefix\\s*[=:]\\s*["']([^"']*)`,
  );
  const [, kind, own = ""] = made.exec(text) ?? [];
  const here = mounts.filter((each) => each.file === file && (each.router ?? router) === router);
  const mount = here.find(({ prefix }) => prefix) ?? here[0];
  if (!mount || depth > 5 || (router === "app" && mount.from === file)) return own;
  // Flask lets the prefix at the mount replace a blueprint's own.
  const inner = kind === "Blueprint" ? (mount.prefix ?? own) : `${mount.prefix ?? ""}/${own}`;
  return `${prefixOf(mount.from, mount.parent, mounts, sources, depth + 1)}/${inner}`;
}
