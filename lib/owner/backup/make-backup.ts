import { createWriteStream, existsSync } from "node:fs";
import { copyFile, readdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { PassThrough, type Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { create } from "tar";
import type { BackupAccount, BackupManifest } from "../../domain/backup";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { dayOf } from "../../domain/projects/week";
import { copyDatabase } from "../../store/database/migrate";
import { makeStaging, removeStaging } from "../../store/home/staging";
import { replacedName } from "../../store/live/served-folders";
import { homeFolder, inHome } from "../../store/paths";
import { listProjects } from "../../store/projects/projects";
import { noteBuilderKey, setLastBackup } from "../../store/settings";
import { pathTooLong } from "../../wording/typed/too-long";
import { builderStatus } from "../settings/builder-status";
import { appsName, backupFormat, databaseName, manifestName, nameInHome, rulesName } from "./contents";
import { type Gathering, gatherApp } from "./gather-app";
import { gatherOwnFolder } from "./gather-own-folder";
import { searchKeptData } from "./search-kept-data";
import { listKeptKeys, withholdSecrets } from "./withhold-secrets";

/** `cleared` settles once the archive has been read or dropped, and nothing of it is left in the home. */
type OpenBackup = { archive: Readable; manifest: Required<BackupManifest>; cleared: Promise<void> };

/** A gzipped tar. Work may go on meanwhile: the database is copied first, so every commit that it names is there. */
async function openBackup(): Promise<OpenBackup> {
  const staging = await makeStaging("backup");
  const archive = new PassThrough();
  const cleared = new Promise((resolve) => archive.on("close", resolve)).then(() => removeStaging(staging));
  try {
    const { asTheyAre, manifest } = await gather(staging);
    const prefix = `${path.basename(staging)}/`;
    const staged = (await readdir(staging, { recursive: true })).map((name) => prefix + name);
    const unstage = (entry: { path: string }): void => {
      if (entry.path.startsWith(prefix)) entry.path = entry.path.slice(prefix.length);
    };
    const options = { cwd: homeFolder(), gzip: true, portable: true, noDirRecurse: true, onWriteEntry: unstage };
    create(options, [...staged, ...asTheyAre])
      .on("error", (error) => archive.destroy(error as Error))
      .pipe(archive);
    return { archive, manifest, cleared };
  } catch (error) {
    archive.destroy();
    await cleared;
    throw error;
  }
}

async function gather(staging: string): Promise<{ asTheyAre: string[]; manifest: Required<BackupManifest> }> {
  const madeAt = new Date().toISOString();
  const projectsFolder = path.join(await realpath(homeFolder()), appsName);
  if ((await builderStatus()).connected) await noteBuilderKey();
  await copyDatabase(path.join(staging, databaseName));
  const projects = await listProjects();
  const account: BackupAccount = { withheld: await listKeptKeys(projects), heldKeys: [], ownFolders: [] };
  await withholdSecrets(path.join(staging, databaseName), projects, account);
  await searchKeptData(path.join(staging, databaseName), projects, account);

  // The rules or the folder of apps may be a link to another place, and a link alone saves nothing.
  if (existsSync(inHome(rulesName))) await copyFile(inHome(rulesName), path.join(staging, rulesName));
  const gathering: Gathering = { staging, asTheyAre: [], account };
  for (const name of existsSync(projectsFolder) ? await readdir(projectsFolder) : []) {
    if (!(await stat(path.join(projectsFolder, name)).catch(() => null))?.isDirectory()) continue;
    const project = projects.find((each) => nameInHome(each, projectsFolder) === name);
    await gatherApp(gathering, { id: project?.id ?? null, name: project?.name ?? name }, `${appsName}/${name}`);
  }
  for (const project of projects) if (!nameInHome(project, projectsFolder)) await gatherOwnFolder(gathering, project);
  if (existsSync(inHome(replacedName))) await gatherApp(gathering, { id: null, name: "Your old site" }, replacedName);

  const manifest = { format: backupFormat, madeAt, projectsFolder, account };
  await writeFile(path.join(staging, manifestName), JSON.stringify(manifest));
  return { asTheyAre: gathering.asTheyAre, manifest };
}

/** For a download. Settings tells of it once all of it has been sent. */
export async function streamBackup(): Promise<Readable> {
  const { archive, manifest } = await openBackup();
  return archive.on("end", () => void setLastBackup(manifest).catch(console.error));
}

/** The file appears whole or not at all, and never in place of another. */
export async function saveBackup(file: string): Promise<Result<BackupAccount>> {
  if (file.length > limits.pathCharacters) return pathTooLong;
  if (existsSync(file)) return fail(`There is already something at ${file}.`, "Give the backup a new name.");
  // Always the same name, so that the next try clears away what a killed one left.
  const partial = `${file}.wheelhouse-partial`;
  try {
    await rm(partial, { force: true });
    const { archive, manifest, cleared } = await openBackup();
    await pipeline(archive, createWriteStream(partial, { mode: 0o600, flags: "wx", flush: true })).finally(
      () => cleared,
    );
    await rename(partial, file);
    await setLastBackup(manifest).catch(console.error);
    return ok(manifest.account);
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
