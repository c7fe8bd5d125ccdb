import type { Version } from "../../git/version";
import type { ProjectFiles } from "../stacks/project-files";

/** What lies at a path. `invalid` is a path that no file can have, with the system's word for why. */
export type PathEntry =
  { kind: "file"; size: number } | { kind: "folder" | "other" | "missing" } | { kind: "invalid"; code: string };

/** Reads the files of a folder that someone else may have written. Paths are relative, and `stat` follows no link. */
export type ReadableFiles = {
  /** Where a path really leads, with links followed. Null when that is outside the folder, or in a git folder. */
  resolve: (given: string) => Promise<string | null>;
  stat: (file: string) => Promise<PathEntry>;
  read: (file: string) => Promise<Buffer>;
};

/** A checkout's files as they stand. Unless a call says so, those that git ignores are not listed. */
export type WorkingFiles = ReadableFiles & {
  /** Puts a file at exactly this path, or removes it, whatever lay there or on the way there. */
  write: (file: string, content: string | Buffer | null) => Promise<void>;
  list: (under?: string) => Promise<string[]>;
  /** Those that differ from the tree last stored or restored. */
  listEdited: () => Promise<{ path: string; isNew: boolean }[]>;
  listDeleted: () => Promise<string[]>;
  /** What a snapshot would leave out as ignored: the top of each such folder, or else just `file`. */
  listIgnored: (file?: string) => Promise<string[]>;
  /** Those of `files`, or of all, that need a git filter that is not installed, so that no commit can change them. */
  listSealed: (files?: string[]) => Promise<string[]>;
  submoduleOf: (file: string) => Promise<string | undefined>;
  /** For working out how the app runs, less the `hidden` files. */
  asProject: (hidden?: string[]) => Promise<ProjectFiles>;
  /** As an install would see them, whether or not git ignores them. The owner's shared files are left out. */
  asVersion: () => Promise<Version>;
};
