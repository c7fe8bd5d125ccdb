import { randomUUID } from "node:crypto";
import { appendFile, mkdir, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { fail, ok, type Result } from "../../domain/problem";
import { savedLike } from "../../git/copies/saved-like";
import { tryGit } from "../../git/git";
import { projectOverridesPath } from "./override-file";

/** Whole or not at all, since another process may read the file at any moment. */
export async function saveOverrideFile(file: string, text: string): Promise<Result> {
  const target = await realpath(file).catch(() => file);
  const draft = `${target}.${randomUUID()}`;
  try {
    await mkdir(path.dirname(target), { recursive: true });
    const old = await stat(target).catch(() => null);
    const saved = savedLike(target, old && (await readFile(target)), text);
    await writeFile(draft, "bytes" in saved ? saved.bytes : text, { mode: old?.mode });
    await rename(draft, target);
    return ok();
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    return cannotSave(file, error);
  }
}

/** Through git's own list for this one folder, so that none of the owner's files change. */
export async function keepOutOfGit(projectFolder: string): Promise<Result> {
  const { exitCode, stdout } = await tryGit(projectFolder, ["rev-parse", "--git-path", "info/exclude"]);
  // With no history yet there is no list, and starting one leaves local settings out.
  if (exitCode !== 0) return ok();
  const list = path.resolve(projectFolder, stdout.trim());
  const line = `/${projectOverridesPath}`;
  try {
    const text = await readFile(list, "utf8").catch(() => "");
    if (text.split(/\r?\n/).includes(line)) return ok();
    await mkdir(path.dirname(list), { recursive: true });
    await appendFile(list, `${text === "" || text.endsWith("\n") ? "" : "\n"}${line}\n`);
    return ok();
  } catch (error) {
    return cannotSave(list, error);
  }
}

function cannotSave(file: string, error: unknown): Result {
  return fail(`We could not save ${file}.`, "Check that the disk has room and that the folder is yours.", {
    details: String(error),
  });
}
