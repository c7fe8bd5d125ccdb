import { createHash } from "node:crypto";

/** Files by their paths. */
export type FileMap = Map<string, string>;

/** Trees and commits, known by their content as git's are. */
export type StoredVersions = {
  storeTree: (files: FileMap) => string;
  storeCommit: (tree: string, parent: string | null, message: string) => string;
  /** Of a tree or a commit. The caller may change what it gets. */
  filesAt: (version: string) => FileMap;
  /** The commit and all that it was built on, newest first. */
  ancestry: (commit: string) => string[];
};

export function storedVersions(): StoredVersions {
  const versions = new Map<string, { files: FileMap; parent: string | null }>();
  const filesAt = (version: string): FileMap => {
    const stored = versions.get(version);
    if (!stored) throw new Error(`There is no version ${version}`);
    return new Map(stored.files);
  };
  const store = (content: unknown, files: FileMap, parent: string | null): string => {
    const id = digestOf(content);
    versions.set(id, { files, parent });
    return id;
  };
  const ancestry = (commit: string): string[] => {
    const parent = versions.get(commit)?.parent;
    return parent ? [commit, ...ancestry(parent)] : [commit];
  };
  return {
    storeTree: (files) => store([...files].sort(), new Map(files), null),
    storeCommit: (tree, parent, message) => store({ tree, parent, message }, filesAt(tree), parent),
    filesAt,
    ancestry,
  };
}

export function digestOf(content: unknown): string {
  return createHash("sha1").update(JSON.stringify(content)).digest("hex");
}

export function differingPaths(one: FileMap, other: FileMap): string[] {
  return [...new Set([...one.keys(), ...other.keys()])].filter((file) => one.get(file) !== other.get(file)).sort();
}

/** Makes these paths in `files` what they are in `source`. */
export function copyPaths(files: FileMap, source: FileMap, paths: string[]): FileMap {
  for (const file of paths) {
    const content = source.get(file);
    if (content === undefined) files.delete(file);
    else files.set(file, content);
  }
  return files;
}
