import path from "node:path";
import type { Change } from "../../../analysis/code/change";
import type { Code } from "../../../analysis/code/code";
import { isOtherLanguage, languageOf } from "../../../analysis/code/languages";
import { isMinified, parsedChange } from "../../../analysis/code/parsed-change";
import type { SourceFile } from "../../../analysis/code/source-file";
import { installedFolderOf } from "../../../domain/file-kinds";
import type { LeftOut } from "../../../domain/gates/verdict";
import { isBesideTheApp, isReadForSecurity, isSql } from "./file-roles";
import { mentionsIn, type Resolve, resolverFor } from "./links";
import type { ChangeReach } from "./reach";
import { serverCode, touchesServer } from "./server-code";

/** `looked` lists the changed files that were read. */
export type Reaches = { before: ChangeReach | null; after: ChangeReach; looked: string[]; leftOut: LeftOut[] };

const hops = 2;

/** A file that everything imports would otherwise bring in the whole project. */
const mostImporters = 24;

/** Only a file that takes in requests is worth reading as the far end of a path. */
const takesInput =
  /\b(req|request|searchParams|params|formData|location|urlpatterns)\b|use server|\.(route|get|post|put|delete)\(/;

const testRunner = /^(vitest|@jest\/globals|@playwright\/test|mocha|pytest)$/;

export async function gatherReach(change: Change): Promise<Reaches> {
  const { before, after } = change;
  const changed = [...change.files.map((file) => file.path), ...change.leftOut.map(({ file }) => file)].filter(
    isReadForSecurity,
  );
  const resolve = resolverFor(after.files);
  const importers = changed.length > 0 ? await importersIn(after, resolve) : new Map<string, string[]>();
  const isApp = (file: string): boolean => !isBesideTheApp(file) || importers.has(file);

  const parsed = parsedChange(
    change,
    (file) =>
      isApp(file) && (isReadForSecurity(file) || isOtherLanguage(file) || installedFolderOf(`${file}/`) === file),
  );
  const unread = change.leftOut.filter(({ file }) => isApp(file) && isReadForSecurity(file) && !languageOf(file));
  const leftOut = [...parsed.leftOut, ...unread];
  const isLeftOut = (file: string): boolean =>
    leftOut.some((each) => each.file === file && each.reason !== "partly-parsed");
  const read = changed.filter((file) => isApp(file) && !isLeftOut(file));
  const entries = [...new Set([...read, ...(before ? await callersOf(after, read, importers) : [])])];
  const withServer = touchesServer(change);
  return {
    before: before && (await reachOf(before, entries, resolverFor(before.files), withServer)),
    after: await reachOf(after, entries, resolve, withServer),
    looked: read.filter((file) => after.files.has(file)),
    leftOut,
  };
}

/** For each file, the app's files that refer to it. The app grows by whatever it imports or starts. */
async function importersIn(code: Code, resolve: Resolve): Promise<Map<string, string[]>> {
  const importers = new Map<string, string[]>();
  const own = [...code.files.keys()].filter((file) => languageOf(file) && !isBesideTheApp(file));
  const started = await startedFiles(code);
  for (const file of started) importers.set(file, []);
  const seen = new Set([...own, ...started]);
  for (let next = [...seen]; next.length > 0; ) {
    const mentioned = await mentionsIn.ofFiles(code, next);
    next = [];
    for (const [file, mentions] of mentioned)
      for (const target of targetsOf(file, mentions, resolve)) {
        importers.set(target, [...(importers.get(target) ?? []).slice(0, 200), file]);
        if (!seen.has(target) && languageOf(target)) next.push(target);
        seen.add(target);
      }
  }
  return importers;
}

async function startedFiles(code: Code): Promise<string[]> {
  const text = (await code.file("package.json"))?.text ?? "";
  const commands = [...text.matchAll(/"(?:main|start|dev)"\s*:\s*"([^"]*)"/g)].flatMap(([, command = ""]) =>
    command.split(" "),
  );
  return commands.map((word) => path.posix.normalize(word)).filter((file) => code.files.has(file));
}

function targetsOf(file: string, mentions: string[], resolve: Resolve): string[] {
  // A runner's settings, and a test under an unusual name, use test code without making it part of the app.
  const isForTests = /\.config\.\w+$/.test(file) || mentions.some((from) => testRunner.test(from));
  const targets = new Set(mentions.flatMap((from) => resolve(file, from) ?? []));
  return [...targets].filter((target) => !isForTests || !isBesideTheApp(target));
}

async function callersOf(code: Code, changed: string[], importers: Map<string, string[]>): Promise<string[]> {
  const callers = new Set<string>();
  let targets = changed;
  for (let hop = 0; hop < hops; hop += 1) {
    const found = targets.flatMap((file) => importers.get(file) ?? []);
    for (const file of found) callers.add(file);
    targets = [...new Set(found)];
  }
  return (await code.open([...callers])).files
    .filter(({ text }) => takesInput.test(text))
    .slice(0, mostImporters)
    .map((file) => file.path);
}

async function reachOf(code: Code, entryPaths: string[], resolve: Resolve, withServer: boolean): Promise<ChangeReach> {
  const readable = async (paths: string[]): Promise<SourceFile[]> =>
    (await code.open(paths)).files.filter((file) => !isMinified(file));
  const entries = await readable(entryPaths);
  const files = new Map(entries.map((file) => [file.path, file]));
  let last = [...entries];
  // One hop more than is promised, as a file that only hands on its neighbours' exports uses one up.
  for (let hop = 0; hop <= hops; hop += 1) {
    last = await readable(
      [...new Set(last.flatMap((file) => targetsOf(file.path, mentionsIn(file), resolve)))].filter(
        (file) => !files.has(file) && isReadForSecurity(file),
      ),
    );
    for (const file of last) files.set(file.path, file);
    entries.push(
      ...last.filter(
        (file) => isBesideTheApp(file.path) || (hop === 0 && file.language !== "script" && file.language !== "python"),
      ),
    );
  }
  const lists =
    entries.length > 0 ? (await code.open(["package.json", "requirements.txt", "pyproject.toml"])).files : [];
  const all = [...files.values(), ...lists];
  return {
    entries,
    files: all,
    imported: (importer, from) => files.get(resolve(importer, from) ?? ""),
    server: withServer ? await serverCode(code) : [],
    migrations: entryPaths.some(isSql) ? await supabaseSql(code, lists) : [],
  };
}

/** Elsewhere a table is behind the app's own server, and needs no row level security. */
async function supabaseSql(code: Code, packageLists: SourceFile[]): Promise<SourceFile[]> {
  const usesSupabase = packageLists.some(({ text }) => /supabase/i.test(text));
  const isTheirs = (file: string): boolean =>
    /(^|\/)supabase[/_-]/i.test(file) || (usesSupabase && !/(^|\/)(prisma|drizzle)\//.test(file));
  const paths = [...code.files.keys()].filter((file) => isSql(file) && isTheirs(file) && !isBesideTheApp(file));
  return (await code.open(paths.sort())).files;
}
