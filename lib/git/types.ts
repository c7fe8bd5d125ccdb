import type { Goal } from "../domain/goals/goal";
import type { ChangedFile } from "../domain/goals/proposal";
import type { Version } from "./version";

/** Reads and compares an app's stored versions. A version is named by a commit or a tree, or is "HEAD". */
export type History = {
  version: (version: string) => Promise<Version>;
  listAt: (version: string) => Promise<string[]>;
  /** Null when that version has no such file. */
  readAt: (version: string, file: string) => Promise<string | null>;
  /** The text files that hold exactly these words. */
  filesHolding: (version: string, text: string) => Promise<string[]>;

  changedFiles: (from: string, to: string) => Promise<ChangedFile[]>;
  patchFingerprint: (from: string, to: string) => Promise<string>;
  addedLines: (from: string, to: string, file: string) => Promise<string[]>;
  filePatch: (from: string, to: string, file: string) => Promise<string>;
  withCutLinesBack: (from: string, to: string, file: string) => Promise<string>;
};

export type LandOutcome =
  { kind: "landed"; landing: NonNullable<Goal["landing"]> } | { kind: "app-moved"; tip: string };

/** A settings file that only the owner's folder has. */
export type NeededFile = {
  path: string;
  /** The failure names the file. Otherwise it is a guess, from the app's code or from custom. */
  named: boolean;
};
