import type { Change } from "../../analysis/code/change";
import type { SourceFile } from "../../analysis/code/source-file";
import type { Finding } from "../../domain/gates/verdict";
import { ok, type Result } from "../../domain/problem";
import { notAmong } from "../introduced";
import type { GateSubject } from "../subject";
import type { InstalledScanner } from "./scanner";
import type { ScannerResult } from "./scanner-result";

/** What one run of a scanner made of one version of some files. */
export type ScannerRun<Hit> = Pick<ScannerResult, "read" | "unread"> & { hits: Hit[] };

/** Runs a scanner that reads the change. `ours` is what its gate has found so far. */
export type Adapter = (
  scanner: InstalledScanner,
  subject: GateSubject,
  ours: Finding[],
) => Promise<Result<ScannerResult>>;

export type Sides = { before: SourceFile[]; after: SourceFile[] };
export type Scans<Hit> = { before: ScannerRun<Hit>; after: ScannerRun<Hit> };

export function sidesOf({ files }: Pick<Change, "files">, wanted: (file: string) => boolean = () => true): Sides {
  const chosen = files.filter(({ path }) => wanted(path));
  return { before: chosen.flatMap(({ before }) => before ?? []), after: chosen.flatMap(({ after }) => after ?? []) };
}

/** The old version is scanned only when the new one has something that it might account for. */
export async function scanBoth<Hit>(
  sides: Sides,
  scan: (files: SourceFile[]) => Promise<Result<ScannerRun<Hit>>>,
): Promise<Result<Scans<Hit>>> {
  const nothing = ok<ScannerRun<Hit>>({ hits: [], read: [], unread: [] });
  const after = sides.after.length > 0 ? await scan(sides.after) : nothing;
  if (!after.ok) return after;
  const isClean = after.value.hits.length + after.value.unread.length === 0;
  const before = sides.before.length > 0 && !isClean ? await scan(sides.before) : nothing;
  return before.ok ? ok({ before: before.value, after: after.value }) : before;
}

/** What was only moved is not new. Each file's own past comes first, so that a copy is blamed and not the original. */
export function newHits<Hit extends { file: string }>({ before, after }: Scans<Hit>, key: (hit: Hit) => string): Hit[] {
  const { added, gone } = notAmong(after.hits, before.hits, (hit) => `${hit.file}\n${key(hit)}`);
  return notAmong(added, gone, key).added;
}

const subfolder = "files/";

/** One folder down, where a scanner does not take the project's files for its own settings. */
export function inSubfolder(files: SourceFile[]): { path: string; text: string }[] {
  return files.map(({ path, text }) => ({ path: subfolder + path, text }));
}

export function outOfSubfolder(path: string): string {
  return path.startsWith(subfolder) ? path.slice(subfolder.length) : path;
}

/** Gives the lines of any of these files, which are split once. Empty for any other path. */
export function linesOf(files: SourceFile[]): (path: string) => string[] {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const split = new Map<string, string[]>();
  return (path) => {
    const lines = split.get(path) ?? texts.get(path)?.split("\n") ?? [];
    split.set(path, lines);
    return lines;
  };
}
