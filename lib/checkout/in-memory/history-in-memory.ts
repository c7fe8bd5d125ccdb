import type { History } from "../../git/types";
import type { Version } from "../../git/version";
import { differingPaths, digestOf, type FileMap, type StoredVersions } from "./stored-versions";

export function historyInMemory(stored: StoredVersions, head: () => string): History {
  const filesAt = (version: string): FileMap => stored.filesAt(version === "HEAD" ? head() : version);
  const linesAt = (version: string, file: string): string[] =>
    filesAt(version)
      .get(file)
      ?.match(/[^\n]*\n|[^\n]+/g) ?? [];
  /** Unlike git, it sees no change in a line that only moved. */
  const linesGained = (from: string, to: string, file: string): string[] => {
    const old = linesAt(from, file);
    return linesAt(to, file)
      .filter((line) => !old.includes(line) || old.splice(old.indexOf(line), 1).length === 0)
      .map((line) => line.replace(/\n$/, ""));
  };
  const patchOf = (from: string, to: string, file: string): string =>
    [
      `--- ${file}`,
      ...linesGained(to, from, file).map((line) => `-${line}`),
      ...linesGained(from, to, file).map((line) => `+${line}`),
    ].join("\n");
  const changedPaths = (from: string, to: string): string[] => differingPaths(filesAt(from), filesAt(to));

  return {
    version: async (version) => versionOf(filesAt(version)),
    listAt: async (version) => [...filesAt(version).keys()].sort(),
    readAt: async (version, file) => filesAt(version).get(file) ?? null,
    filesHolding: async (version, text) =>
      [...filesAt(version)].flatMap(([file, content]) => (content.includes(text) ? file : [])).sort(),
    changedFiles: async (from, to) =>
      changedPaths(from, to).map((path) => ({
        path,
        change: !filesAt(from).has(path) ? "added" : filesAt(to).has(path) ? "changed" : "removed",
        linesAdded: linesGained(from, to, path).length,
        linesRemoved: linesGained(to, from, path).length,
      })),
    patchFingerprint: async (from, to) => digestOf(changedPaths(from, to).map((file) => patchOf(from, to, file))),
    addedLines: async (from, to, file) => linesGained(from, to, file),
    filePatch: async (from, to, file) => patchOf(from, to, file),
    withCutLinesBack: async (from, to, file) =>
      filesAt(linesGained(from, to, file).length === 0 ? from : to).get(file) ?? "",
  };
}

export function versionOf(files: FileMap): Version {
  const entries = [...files]
    .sort()
    .map(
      ([file, content]) => [file, { id: digestOf(content), size: Buffer.byteLength(content), isLink: false }] as const,
    );
  return { files: new Map(entries), read: async (paths) => paths.map((file) => Buffer.from(files.get(file) ?? "")) };
}
