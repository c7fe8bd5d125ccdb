import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { copyFile, mkdtemp, readdir, realpath, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import { limits } from "../../model/limits";
import { fail, ok, type Result } from "../../model/problem";
import { dayOf } from "../../model/week";
import { copyDatabase } from "../../store/migrate";
import { homeFolder, inHome } from "../../store/paths";
import { pathTooLong } from "../check-text";
import { backupFormat, databaseName, type Manifest, manifestName, rulesName } from "./contents";

/** Large, and fetched again when they are needed. */
const installedPackages = /(^|\/)(node_modules|\.venv)$/;

/** A gzipped tar. Work may go on meanwhile: the database is copied first, so every commit that it names is there. */
export async function openBackup(): Promise<Readable> {
  const home = await realpath(homeFolder());
  const staging = await mkdtemp(inHome(".backup-"));
  const archive = new PassThrough().on("close", () => void rm(staging, { recursive: true, force: true }));
  let apps: string[] = [];
  try {
    const manifest: Manifest = {
      format: backupFormat,
      madeAt: new Date().toISOString(),
      projectsFolder: path.join(home, "projects"),
    };
    await writeFile(path.join(staging, manifestName), JSON.stringify(manifest));
    await copyDatabase(path.join(staging, databaseName));
    // The rules or the folder of apps may be a link to another place, and a link alone saves nothing.
    if (existsSync(inHome(rulesName))) await copyFile(inHome(rulesName), path.join(staging, rulesName));
    if (existsSync(inHome("projects"))) apps = await readdir(inHome("projects"));
  } catch (error) {
    archive.destroy();
    throw error;
  }
  const staged = [manifestName, databaseName, rulesName]
    .filter((name) => existsSync(path.join(staging, name)))
    .map((name) => `${path.basename(staging)}/${name}`);
  create(
    {
      cwd: home,
      gzip: true,
      portable: true,
      filter: (name) => !installedPackages.test(name),
      onWriteEntry: (entry) => {
        if (staged.includes(entry.path)) entry.path = path.basename(entry.path);
      },
    },
    [...staged, ...apps.map((name) => `projects/${name}`)],
  )
    .on("error", (error) => archive.destroy(error as Error))
    .pipe(archive);
  return archive;
}

/** The file appears whole or not at all, and never in place of another. */
export async function saveBackup(file: string): Promise<Result> {
  if (file.length > limits.pathCharacters) return pathTooLong;
  if (existsSync(file)) return fail(`There is already something at ${file}.`, "Give the backup a new name.");
  const partial = `${file}.${randomUUID()}.partial`;
  try {
    await pipeline(await openBackup(), createWriteStream(partial, { mode: 0o600 }));
    await rename(partial, file);
    return ok();
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    return fail(`We could not save a backup at ${file}.`, "Check that its folder is there and has room.", {
      details: String(error),
    });
  }
}

export function backupName(now = new Date()): string {
  return `wheelhouse-${dayOf(now)}.tar.gz`;
}
