import type { Change } from "../../analysis/code/change";
import type { Code } from "../../analysis/code/code";
import { foldersAbove, inFolder } from "../../analysis/imports/folders";
import { holdsUnknown, readLiteral } from "../../analysis/imports/read-literal";
import { isLibrary, listOf, manifestOf, packagesOf, readJson } from "../../analysis/imports/read-settings";
import type { Result } from "../../domain/problem";
import type { Subject } from "../subject";
import { type KnipRun, keyOf, runKnip } from "./run-knip";
import type { Unused } from "./types";

const settingsNames = [
  "knip.json",
  "knip.jsonc",
  ".knip.json",
  ".knip.jsonc",
  "knip.ts",
  "knip.js",
  "knip.config.ts",
  "knip.config.js",
];

const importsByItself = /^(nuxt|nitro(pack)?|unplugin-(auto-import|vue-components))$/;

/** knip knows entry points and frameworks, so it can clear a suspect. It accuses nothing alone: it misses what pages load. */
export async function settleScripts(subject: Subject, suspects: Unused[]): Promise<Unused[]> {
  const { after } = subject.change;
  const groups = new Map<string | null, Unused[]>();
  for (const suspect of suspects) {
    const folder = await rootOf(after, suspect.file);
    groups.set(folder, [...(groups.get(folder) ?? []), suspect]);
  }
  const settled: Unused[] = [];
  for (const [folder, group] of groups) {
    if (folder === null) {
      settled.push(...withNoPackages(after, group));
      continue;
    }
    const report = await askKnip(subject, folder, group);
    if (report.ok) for (const suspect of group) settled.push(...(await weigh(after, suspect, report.value)));
    else {
      const { cause, details = "" } = report.problem;
      const doubtDetail = `Entry points and framework conventions could not be ruled out. ${cause} ${details.slice(0, 1000)}`;
      settled.push(...group.map((suspect) => ({ ...suspect, doubtDetail: doubtDetail.trim() })));
    }
  }
  return settled;
}

/** A plain site has no framework, so its text tells all. */
function withNoPackages(code: Code, suspects: Unused[]): Unused[] {
  if (code.files.has("index.html")) return suspects;
  const doubtDetail = "There is no package.json to say where the project starts.";
  return suspects.map((suspect) => ({ doubtDetail, ...suspect }));
}

async function weigh(code: Code, suspect: Unused, unused: Set<string>): Promise<Unused[]> {
  const { file, kind } = suspect;
  const isNamed = unused.has(keyOf(suspect));
  if (!isNamed && !(kind === "export" && unused.has(keyOf({ kind: "file", file, name: file })))) return [];
  const manifest = await manifestOf(code, file);
  if (packagesOf(manifest?.fields ?? {}).some((name) => importsByItself.test(name)))
    return [{ doubtDetail: "The project's framework imports files by itself.", ...suspect }];
  if (kind === "package" || !manifest || !isLibrary(manifest)) return [suspect];
  // knip misses a library's entry points where it cannot tell which source they are built from.
  const isClosed = kind === "export" && isNamed && "exports" in manifest.fields;
  return [isClosed ? suspect : { doubtDetail: "Users of this library may import it.", ...suspect }];
}

/** The workspace that a file belongs to, or else its own package. */
async function rootOf(code: Code, file: string): Promise<string | null> {
  const folders = foldersAbove(file).filter((folder) => code.files.has(inFolder(folder, "package.json")));
  for (const folder of folders) {
    const { workspaces } = await readJson(code, inFolder(folder, "package.json"));
    if (workspaces || code.files.has(inFolder(folder, "pnpm-workspace.yaml"))) return folder;
  }
  return folders[0] ?? null;
}

async function askKnip(subject: Subject, folder: string, suspects: Unused[]): Promise<Result<Set<string>>> {
  const copy = await subject.installedCopy();
  if (!copy.ok) return copy;
  const { change } = subject;
  const [settings, disguised] = [await oldSettings(change, folder), await withoutNewExcuses(change, folder, suspects)];
  return runKnip(copy.value, { folder, settings, disguised });
}

async function oldSettings({ before, after }: Change, folder: string): Promise<KnipRun["settings"]> {
  const old = before ?? after;
  const file = settingsNames.map((name) => inFolder(folder, name)).find((each) => old.files.has(each));
  if (!file) return { values: {} };
  if (old.files.get(file)?.id === after.files.get(file)?.id) return { file };
  const source = await old.file(file);
  const [values] = listOf(source && (await readLiteral(source)));
  return { values: values && !holdsUnknown(values) ? values : {} };
}

/** The `knip` key of `package.json` as it was, and no tag that excuses a new export. */
async function withoutNewExcuses(
  { before, after }: Change,
  folder: string,
  suspects: Unused[],
): Promise<Record<string, string>> {
  if (!before) return {};
  const manifest = inFolder(folder, "package.json");
  const [was, is] = [await readJson(before, manifest), await readJson(after, manifest)];
  const { files } = await after.open(suspects.filter(({ kind }) => kind === "export").map(({ file }) => file));
  const untagged = files.map(({ path, text }) => [
    path,
    text.replace(/(?<=(?:\/\/|\*)[ \t]{0,8})@(?=[a-z])|@(?=(?:public|beta|alias)\b)/gi, " "),
  ]);
  return { ...Object.fromEntries(untagged), [manifest]: JSON.stringify({ ...is, knip: was.knip }) };
}
