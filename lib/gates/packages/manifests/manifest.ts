import path from "node:path";
import type { SourceFile } from "../../../analysis/code/source-file";
import type { Ecosystem, ManifestLine, WantedPackage } from "../types";

/** `isLimit` marks an override or a constraint, which chooses a version but brings no package in. */
export type Declared = Omit<WantedPackage, "arrival"> & { isLimit?: boolean };

/** A registry or proxy that the project itself names. */
export type NamedRegistry = ManifestLine & { ecosystem: Ecosystem; address: string; scope?: string };

/** What one file tells an install. */
export type InstallManifest = {
  packages: Declared[];
  sources: NamedRegistry[];
  /** Lists of requirements that it draws in, by their path in the project. */
  includes: { path: string; isLimit?: boolean }[];
  /** Folders of local packages that it installs, and patterns for those of its workspace. */
  folders: string[];
  members: string[];
  /** The package that it describes. */
  own?: { ecosystem: Ecosystem; name: string; version: string };
};

export function emptyManifest(): InstallManifest {
  return { packages: [], sources: [], includes: [], folders: [], members: [] };
}

export function beside(file: string, relative: string): string {
  return path.posix.join(path.posix.dirname(file), relative).replace(/\/$/, "");
}

/** Where the first of these texts is written. */
export function placeOf({ path, text }: SourceFile, ...needles: string[]): ManifestLine {
  const index = needles.map((needle) => text.indexOf(needle)).find((found) => found >= 0);
  return { file: path, line: index === undefined ? null : text.slice(0, index).split("\n").length };
}

/** A manifest is anyone's text, so a value of the wrong shape is read as an empty one. */
export function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
