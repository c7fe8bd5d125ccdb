import path from "node:path";
import { shellQuoted } from "../../domain/escaping/shell-quoted";
import { inBatches } from "../../domain/in-batches";

export type ProjectFiles = {
  /** The project's own files, with relative paths, those nearest the top first. */
  paths: string[];
  has: (file: string) => boolean;
  /** The text of one of them, or "" when there is none. */
  read: (file: string) => Promise<string>;
};

/** The view from one of its folders. What lies in the folders `without` is not listed, but can still be asked for. */
export function inFolder(project: ProjectFiles, folder: string, without: string[] = []): ProjectFiles {
  const inner = without.filter((other) => isBelow(folder, other));
  return {
    paths: project.paths
      .filter((file) => isBelow(folder, file) && !inner.some((other) => isBelow(other, file)))
      .map((file) => (folder ? file.slice(folder.length + 1) : file)),
    has: (file) => project.has(path.posix.join(folder, file)),
    read: (file) => project.read(path.posix.join(folder, file)),
  };
}

/** The project's own folder is "". */
export function isBelow(folder: string, file: string): boolean {
  return folder === "" ? file !== "" : file.startsWith(`${folder}/`);
}

/** A few at a time, or thousands of files would use up the handles that a process may hold. */
export async function readAll({ read }: ProjectFiles, files: string[]): Promise<string[]> {
  const texts: string[] = [];
  for (const batch of inBatches(files, 64)) texts.push(...(await Promise.all(batch.map(read))));
  return texts;
}

/** A word for `sh`, in quotes only where it needs them. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuoted(word);
}

/** A command that starts at the top and runs in this folder. */
export function runIn(folder: string, command: string): string {
  return folder ? `cd ${shellWord(`./${folder}`)} && ${command}` : command;
}
