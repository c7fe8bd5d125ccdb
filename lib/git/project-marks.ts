import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { tryGit } from "./git";

/** The ids of the projects that a repository has been: one for each home. They move with it, and are never committed. */
export async function readMarks(folder: string): Promise<string[]> {
  const file = await marksFile(folder);
  const text = file ? await readFile(file, "utf8").catch(() => "") : "";
  return text.split(/\s+/).filter(Boolean);
}

/** A folder with no history, or one that cannot be written, stays unmarked. */
export async function writeMarks(folder: string, ids: string[]): Promise<void> {
  const file = await marksFile(folder);
  if (file) await writeFile(file, `${ids.join("\n")}\n`).catch(() => {});
}

async function marksFile(folder: string): Promise<string | null> {
  const { exitCode, stdout } = await tryGit(folder, ["rev-parse", "--absolute-git-dir"]);
  return exitCode === 0 ? path.join(stdout.replace(/\n$/, ""), "wheelhouse-project") : null;
}
