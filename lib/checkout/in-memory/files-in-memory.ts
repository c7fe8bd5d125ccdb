import path from "node:path/posix";
import type { WorkingFiles } from "../files/working-files";
import { versionOf } from "./history-in-memory";
import { differingPaths, type FileMap } from "./stored-versions";

/** `staged` is the tree last stored or restored. There are no links, ignored files, filters or submodules. */
export function filesInMemory(folder: string, state: { files: FileMap; staged: FileMap }): WorkingFiles {
  const below = (under: string): string[] =>
    [...state.files.keys()].filter((file) => under === "" || file === under || file.startsWith(`${under}/`)).sort();
  const edited = (): string[] => differingPaths(state.staged, state.files);
  return {
    async resolve(given) {
      const file = path.relative(folder, path.resolve(folder, given));
      return file.split("/").some((name) => name === ".." || name.toLowerCase() === ".git") ? null : file;
    },
    async stat(file) {
      const content = state.files.get(file);
      if (content !== undefined) return { kind: "file", size: Buffer.byteLength(content) };
      return { kind: below(file).length > 0 ? "folder" : "missing" };
    },
    read: async (file) => Buffer.from(state.files.get(file) ?? ""),
    async write(file, content) {
      for (const old of below(file)) state.files.delete(old);
      if (content !== null) state.files.set(file, content.toString());
    },
    list: async (under = "") => below(under),
    listEdited: async () => edited().map((file) => ({ path: file, isNew: !state.staged.has(file) })),
    listDeleted: async () => edited().filter((file) => !state.files.has(file)),
    listIgnored: async () => [],
    listSealed: async () => [],
    submoduleOf: async () => undefined,
    async asProject(hidden = []) {
      const paths = below("").filter((file) => !hidden.includes(file));
      const has = (file: string): boolean => paths.includes(file);
      return { paths, has, read: async (file) => (has(file) && state.files.get(file)) || "" };
    },
    asVersion: async () => versionOf(new Map(state.files)),
  };
}
