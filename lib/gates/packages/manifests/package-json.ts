import type { SourceFile } from "../../../analysis/code/source-file";
import { fieldsOf, textsOf } from "../../../analysis/imports/read-settings";
import { beside, emptyManifest, type InstallManifest, placeOf, text } from "./manifest";

const fields = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const deepestOverride = 20;

export function readPackageJson(file: SourceFile): InstallManifest {
  const json = fieldsOf(JSON.parse(file.text));
  const manifest = emptyManifest();
  for (const field of fields)
    for (const [name, spec] of Object.entries(fieldsOf(json[field]))) {
      const isOptionalPeer =
        field === "peerDependencies" && fieldsOf(fieldsOf(json.peerDependenciesMeta)[name]).optional;
      if (!isOptionalPeer) declare(manifest, file, name, text(spec));
    }
  for (const overrides of [json.overrides, json.resolutions, fieldsOf(json.pnpm).overrides])
    override(manifest, file, overrides);
  extend(manifest, file, fieldsOf(json.pnpm).packageExtensions);
  const members = textsOf(fieldsOf(json.workspaces).packages ?? json.workspaces);
  return {
    ...manifest,
    members: members.map((pattern) => memberPattern(file, pattern)),
    own: { ecosystem: "npm", name: text(json.name), version: text(json.version) },
  };
}

export async function readPnpmWorkspace(file: SourceFile): Promise<InstallManifest> {
  const yaml = fieldsOf((await import("yaml")).parse(file.text));
  const manifest = emptyManifest();
  for (const catalog of [yaml.catalog, yaml.configDependencies, ...Object.values(fieldsOf(yaml.catalogs))])
    for (const [name, spec] of Object.entries(fieldsOf(catalog))) declare(manifest, file, name, String(spec));
  override(manifest, file, yaml.overrides);
  extend(manifest, file, yaml.packageExtensions);
  const registries = textsOf([yaml.registry, ...Object.values(fieldsOf(yaml.registries))]);
  return {
    ...manifest,
    members: textsOf(yaml.packages).map((pattern) => memberPattern(file, pattern)),
    sources: registries.map((address) => ({ ecosystem: "npm", address, ...placeOf(file, address) })),
  };
}

/** "@scope/name@range" in two. */
export function splitNpmSpec(spec: string): { name: string; range: string } {
  const at = spec.indexOf("@", 1);
  return at < 0 ? { name: spec, range: "" } : { name: spec.slice(0, at), range: spec.slice(at + 1) };
}

/** The last part of a path, with its scope if it has one. */
export function packageAtEndOf(path: string): string {
  const isScoped = /(^|\/)@[^/]+\/[^/]+$/.test(path);
  return path
    .split("/")
    .slice(isScoped ? -2 : -1)
    .join("/");
}

function declare(manifest: InstallManifest, file: SourceFile, name: string, written: string, isLimit = false): void {
  const spec = written.startsWith("patch:") ? patched(written) : written.trim();
  const base = { ecosystem: "npm" as const, name, range: "", ...placeOf(file, `"${name}":`, name) };
  if (/^(workspace|catalog):/.test(spec)) return;
  const aliased = spec.startsWith("npm:") ? splitNpmSpec(spec.slice("npm:".length)) : null;
  if (aliased && (aliased.range || !/^[\^~<>=*]|^\d+(\.|$)/.test(aliased.name)))
    return void manifest.packages.push({ ...base, ...aliased, isLimit: isLimit && aliased.name === name });

  const range = spec.replace(/^npm:/, "");
  const isArchive = /\.(tgz|tar(\.gz)?)$/i.test(range);
  if (!isArchive && /^(file:|link:|portal:|\.{1,2}(\/|$)|~?\/)/.test(range))
    manifest.folders.push(beside(file.path, range.replace(/^\w+:/, "")));
  else
    manifest.packages.push(isArchive || /[:/]/.test(range) ? { ...base, address: range } : { ...base, range, isLimit });
}

/** What Yarn's `patch:name@npm%3A1.0.0#file` patches. */
function patched(spec: string): string {
  return splitNpmSpec(decodeURIComponent(spec.slice("patch:".length).replace(/#.*/s, ""))).range;
}

function override(manifest: InstallManifest, file: SourceFile, overrides: unknown, parent = "", depth = 0): void {
  if (depth > deepestOverride) throw new Error("Overrides are nested too deeply");
  for (const [key, value] of Object.entries(fieldsOf(overrides))) {
    // A key may be a path to the package, with a range: `a>b@1`, `**/a/@scope/b`.
    const last = key.split(/(?<![@ |])>(?=[@a-z])/).at(-1) ?? key;
    const name = key === "." ? parent : splitNpmSpec(packageAtEndOf(last)).name;
    if (typeof value !== "string") override(manifest, file, value, name, depth + 1);
    else if (!key.startsWith("//") && !/^(\$|-$)/.test(value)) declare(manifest, file, name, value, true);
  }
}

/** pnpm can give another package dependencies that it does not declare. */
function extend(manifest: InstallManifest, file: SourceFile, extensions: unknown): void {
  const tables = Object.values(fieldsOf(extensions)).flatMap((extension) =>
    fields.map((field) => fieldsOf(fieldsOf(extension)[field])),
  );
  for (const [name, spec] of tables.flatMap(Object.entries)) declare(manifest, file, name, text(spec));
}

function memberPattern({ path }: SourceFile, pattern: string): string {
  return pattern.startsWith("!") ? `!${beside(path, pattern.slice(1))}` : beside(path, pattern);
}
