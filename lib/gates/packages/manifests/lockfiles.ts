import { type ParseError, parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import type { SourceFile } from "../../../analysis/code/source-file";
import { fieldsOf, listOf, textsOf } from "../../../analysis/imports/read-settings";
import { normalisedPythonName } from "../names/valid-names";
import type { Ecosystem } from "../types";
import { text } from "./manifest";
import { packageAtEndOf, splitNpmSpec } from "./package-json";

export type Locked = {
  ecosystem: Ecosystem;
  file: string;
  name: string;
  version: string;
  /** The registry that it comes from, and its files there, where the lockfile says. */
  downloads: string[];
  /** A git address or URL, in place of a registry. */
  address?: string;
  /** The name that it is installed under, where that is another. */
  alias?: string;
  /** The package that would really be fetched, where that is another. */
  fetches?: string;
  hasScript?: boolean;
};

type Entry = Omit<Locked, "file">;

const readers: Record<string, (text: string) => Entry[] | Promise<Entry[]>> = {
  "package-lock.json": readNpmLock,
  "npm-shrinkwrap.json": readNpmLock,
  "pnpm-lock.yaml": readPnpmLock,
  "yarn.lock": readYarnLock,
  "bun.lock": readBunLock,
  "uv.lock": readPythonLock,
  "poetry.lock": readPythonLock,
  "pdm.lock": readPythonLock,
  "Pipfile.lock": readPipfileLock,
};
export const lockfileNames = Object.keys(readers);

const mostRemembered = 8;
const remembered = new Map<string, Entry[]>();

/** All but the project's own and local packages. Throws when it cannot be read. */
export async function readLockfile({ path, id, text }: SourceFile): Promise<Locked[]> {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const entries = remembered.get(name + id) ?? (await readers[name]?.(text)) ?? [];
  if (remembered.size >= mostRemembered) remembered.clear();
  remembered.set(name + id, entries);
  return entries.map((entry) => ({ ...entry, file: path }));
}

function readNpmLock(source: string): Entry[] {
  const json = fieldsOf(JSON.parse(source));
  if (json.packages)
    return Object.entries(fieldsOf(json.packages)).flatMap(([place, value]) => {
      const { name, version, resolved, link, inBundle, hasInstallScript } = fieldsOf(value);
      const installedAs = place.split("node_modules/").at(-1) ?? "";
      if (installedAs === place || link || (inBundle && !resolved)) return [];
      const alias = name && name !== installedAs ? installedAs : undefined;
      const more = { alias, hasScript: hasInstallScript === true };
      return npmEntry(text(name) || installedAs, text(version), text(resolved), more);
    });
  const nested = Object.entries(fieldsOf(json.dependencies));
  for (const [, value] of nested) nested.push(...Object.entries(fieldsOf(fieldsOf(value).dependencies)));
  return nested.flatMap(([key, value]) => {
    const { version, resolved, bundled } = fieldsOf(value);
    const { name, range } = followAlias(key, text(version));
    return bundled ? [] : npmEntry(name, range, text(resolved) || (/[:/]/.test(range) ? range : ""));
  });
}

async function readPnpmLock(source: string): Promise<Entry[]> {
  const documents = (await import("yaml")).parseAllDocuments(source, { uniqueKeys: false });
  return documents.flatMap((document) => {
    if (document.errors[0]) throw document.errors[0];
    return Object.entries(fieldsOf(fieldsOf(document.toJS()).packages)).flatMap(([key, value]) => {
      const { name, version, resolution, requiresBuild } = fieldsOf(value);
      const { tarball, repo, commit, directory } = fieldsOf(resolution);
      // Version 5 writes /name/1.0.0_peers, and later ones name@1.0.0(peers).
      const spec = splitNpmSpec(key.replace(/^\/((?:@[^/]+\/)?[^/@]+)\/(\d[^_]*).*/, "$1@$2").replace(/^\/|\(.*/g, ""));
      const from = text(tarball) || (repo ? `${text(repo)}#${text(commit)}` : "");
      const more = { hasScript: requiresBuild === true || undefined };
      return directory ? [] : npmEntry(text(name) || spec.name, text(version) || spec.range, from, more);
    });
  });
}

function readYarnLock(source: string): Entry[] {
  return source.split(/\n(?=[^\s#])/).flatMap((block) => {
    const field = (key: string): string => new RegExp(`^ +"?${key}"?:? +"?([^"\\s]+)`, "m").exec(block)?.[1] ?? "";
    const asked = splitNpmSpec(/^"?([^\n",]*)/.exec(block)?.[1]?.replace(/:$/, "") ?? "");
    if (!asked.range || block.startsWith("#")) return [];
    const { name } = followAlias(asked.name, asked.range);
    if (!field("resolution"))
      return !field("resolved") && /^(file|link):|^\./.test(asked.range)
        ? []
        : npmEntry(name, field("version"), field("resolved"));
    const real = splitNpmSpec(field("resolution"));
    if (/^(workspace|link|portal|patch):/.test(real.range)) return [];
    const [, version, archive = ""] = /^npm:([^:]+)(?:::__archiveUrl=(.*))?/.exec(real.range) ?? [];
    const more = { alias: real.name === name ? undefined : name };
    return npmEntry(real.name, version ?? field("version"), version ? decodeURIComponent(archive) : real.range, more);
  });
}

/** Each entry is keyed by its place in node_modules. One from a registry gives its address second, or "" for the usual one. */
function readBunLock(source: string): Entry[] {
  const errors: ParseError[] = [];
  const { packages } = fieldsOf(parseJsonc(source, errors, { allowTrailingComma: true }));
  if (errors.length > 0) throw new Error("bun.lock cannot be read");
  return Object.entries(fieldsOf(packages)).flatMap(([place, value]) => {
    const [resolution, from] = Array.isArray(value) ? value : [];
    const { name, range } = splitNpmSpec(text(resolution));
    if (/^(workspace|root):/.test(range)) return [];
    const installedAs = packageAtEndOf(`/${place}`);
    const more = { alias: installedAs === name ? undefined : installedAs };
    return /^\d[^:/]*$/.test(range) ? npmEntry(name, range, text(from), more) : npmEntry(name, "", range, more);
  });
}

function followAlias(name: string, range: string): { name: string; range: string } {
  return /^npm:@?[^@]+@|^npm:[@a-z]/.test(range) ? splitNpmSpec(range.slice("npm:".length)) : { name, range };
}

function npmEntry(name: string, version: string, from: string, more: Partial<Entry> = {}): Entry[] {
  const entry: Entry = { ecosystem: "npm", name, version, downloads: [], ...more };
  if (!from) return [entry];
  if (/^(file|link):/.test(from) && !/\.(tgz|tar(\.gz)?)\b/.test(from)) return [];
  const url = /^https?:/.test(from) && URL.canParse(from) ? new URL(from) : null;
  const [folder = "", file] = url?.pathname.replace(/%2f/gi, "/").replace(/%40/g, "@").split("/-/") ?? [];
  if (!file) return [{ ...entry, address: from }];
  const fetched = packageAtEndOf(folder);
  const isItself = fetched === name && file.endsWith(`-${version.replace(/\+.*/, "")}.tgz`);
  return [{ ...entry, downloads: [from], fetches: isItself ? undefined : `${fetched} (${file})` }];
}

function readPythonLock(source: string): Entry[] {
  return listOf(parseToml(source).package).flatMap((value): Entry[] => {
    const { name: given, version, source: from, sdist, wheels, git, path } = fieldsOf(value);
    const origin = fieldsOf(from);
    const local = text(origin.editable ?? origin.virtual ?? origin.directory ?? path);
    if (local || origin.type === "directory") return [];
    const name = normalisedPythonName(text(given));
    const entry: Entry = { ecosystem: "pypi", name, version: text(version), downloads: [] };
    const index = origin.type === "legacy" ? origin.url : origin.registry;
    const address = index ? "" : text(origin.git ?? origin.url ?? origin.path ?? git);
    if (address)
      return [{ ...entry, address: address + (origin.resolved_reference ? `#${origin.resolved_reference}` : "") }];
    const files = [...listOf(sdist), ...listOf(wheels)].flatMap((each) => textsOf(fieldsOf(each).url));
    const stem = normalisedPythonName(`${name}-${entry.version.replace(/^\d+!|\+.*/g, "")}`);
    const fetches = files
      .map((url) => url.split("/").at(-1) ?? "")
      .find((file) => !normalisedPythonName(file).startsWith(stem));
    return [{ ...entry, downloads: [...textsOf(index), ...files], fetches }];
  });
}

function readPipfileLock(source: string): Entry[] {
  const { _meta, ...categories } = fieldsOf(JSON.parse(source));
  const downloads = listOf(fieldsOf(_meta).sources).flatMap((each) => textsOf(fieldsOf(each).url));
  return Object.values(categories).flatMap((packages) =>
    Object.entries(fieldsOf(packages)).flatMap(([name, value]): Entry[] => {
      const { version, git, file, path } = fieldsOf(value);
      const entry = { name: normalisedPythonName(name), version: text(version).replace(/^==/, ""), downloads };
      return path ? [] : [{ ecosystem: "pypi", ...entry, address: text(git ?? file) || undefined }];
    }),
  );
}
