import { installedFolderOf } from "../../domain/file-kinds";
import type { LeftOut } from "../../domain/gates/verdict";
import type { Version } from "../../git/version";
import { type Code, codeOf } from "./code";
import type { SourceFile } from "./source-file";

/** `before` is null for a new file, and `after` for one that was removed. */
export type FileChange = { path: string; before: SourceFile | null; after: SourceFile | null };

export type Change = {
  /** Null in a check-up, where every file counts as new. */
  before: Code | null;
  after: Code;
  /** The files whose text differs. */
  files: FileChange[];
  /** Those that differ, but could not be read as text. */
  leftOut: LeftOut[];
};

export async function readChange(old: Version | null, now: Version): Promise<Change> {
  const [before, after] = [old && codeOf(old), codeOf(now)];
  const differing = [...new Set([...now.files.keys(), ...(old?.files.keys() ?? [])])]
    .filter((path) => old?.files.get(path)?.id !== now.files.get(path)?.id)
    .sort();
  const [was, is] = await Promise.all([before?.open(differing), after.open(differing)]);
  const [earlier, later] = [byPath(was?.files ?? []), byPath(is.files)];
  const unread = new Set(is.leftOut.map(({ file }) => file));
  const installed = new Set(differing.flatMap((path) => (now.files.has(path) && installedFolderOf(path)) || []));
  return {
    before,
    after,
    files: differing
      .map((path) => ({ path, before: earlier.get(path) ?? null, after: later.get(path) ?? null }))
      .filter((file) => !unread.has(file.path) && file.before?.text !== file.after?.text),
    leftOut: [...is.leftOut, ...[...installed].map((file) => ({ file, reason: "installed" as const }))],
  };
}

function byPath(files: SourceFile[]): Map<string, SourceFile> {
  return new Map(files.map((file) => [file.path, file]));
}
