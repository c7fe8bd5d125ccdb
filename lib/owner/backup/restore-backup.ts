import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { extract } from "tar";
import { limits } from "../../model/limits";
import { fail, ok, type Result } from "../../model/problem";
import { closeDatabase } from "../../store/database";
import { lockHome } from "../../store/launcher-claim";
import { copyDatabase, judgeDatabase, migrate } from "../../store/migrate";
import { homeFolder, inHome, withHome } from "../../store/paths";
import { prepareHome } from "../../store/prepare-home";
import { listProjects } from "../../store/projects";
import { isAnyoneAtWork, settleRestored } from "../../store/settle-restored";
import { pathTooLong } from "../check-text";
import { backupFormat, contents, databaseName, type Manifest, manifestName, manifestSchema } from "./contents";

export type Restored = {
  madeAt: string;
  projects: number;
  /** Of projects whose own folder is not on this computer. */
  missingFolders: string[];
  /** Links that lead out of a project, which are not made again. */
  leftOut: string[];
  /** Where the data that was in the home is now. Null when there was none. */
  setAside: string | null;
};

/** The working copies belong to the database that goes. */
const replaced = [...contents, `${databaseName}-wal`, `${databaseName}-shm`, "work", "releases"];

const inUse = fail("Wheelhouse is still at work.", "Quit it under Settings, then restore the backup.");
const tooNew = fail("A newer Wheelhouse made this backup.", "Nothing was changed. Update Wheelhouse, then try again.");

/** Nothing in the home changes until the whole backup is unpacked and found sound, and nothing in it is deleted. */
export async function restoreBackup(file: string): Promise<Result<Restored>> {
  if (file.length > limits.pathCharacters) return pathTooLong;
  if (!(await stat(file).catch(() => null))?.isFile())
    return fail(`There is no file at ${file}.`, "Check the name of the backup.");
  const home = await prepareHome();
  if (!home.ok) return home;
  const unlock = await lockHome();
  if (!unlock) return inUse;
  const staging = await mkdtemp(inHome(".restore-"));
  try {
    // A damaged database is a good reason to restore.
    if (existsSync(inHome(databaseName)) && (await isAnyoneAtWork().catch(() => false))) return inUse;
    const unpacked = await unpack(file, staging);
    if (!unpacked.ok) return unpacked;
    const { manifest, leftOut } = unpacked.value;

    const projects = path.join(await realpath(homeFolder()), "projects");
    const settled = await settle(staging, manifest.projectsFolder, projects);
    if (!settled.ok) return settled;
    const setAside = await swapIn(staging);
    const opened = await migrate();
    if (!opened.ok) return opened;
    const folders = (await listProjects()).map(({ folder }) => folder);
    const missingFolders = folders.filter((folder) => !existsSync(folder));
    return ok({ madeAt: manifest.madeAt, projects: folders.length, missingFolders, leftOut, setAside });
  } finally {
    await rm(staging, { recursive: true, force: true });
    await unlock();
  }
}

async function unpack(file: string, staging: string): Promise<Result<{ manifest: Manifest; leftOut: string[] }>> {
  const unusable = (details: string): Result<never> =>
    fail(`We could not read a whole backup from ${file}.`, "Nothing was changed. Try another copy of it.", { details });
  const leftOut: string[] = [];
  const faults: string[] = [];
  let manifest: Manifest;
  try {
    await extract({
      file,
      cwd: staging,
      preserveOwner: false,
      filter: (name, entry) => {
        const [top = "", ...below] = name.split("/");
        if (top !== manifestName && !contents.includes(top)) return false;
        if (!("linkpath" in entry) || entry.type !== "SymbolicLink") return true;
        const isInside = below.length > 1 && staysInProject(name, entry.linkpath ?? "");
        if (!isInside) leftOut.push(name);
        return isInside;
      },
      onwarn: (_code, message) => void faults.push(message),
    });
    manifest = manifestSchema.parse(JSON.parse(await readFile(path.join(staging, manifestName), "utf8")));
  } catch (error) {
    return unusable(String(error));
  }
  if (manifest.format > backupFormat) return tooNew;
  if (faults[0]) return unusable(faults[0]);
  const database = await judgeDatabase(path.join(staging, databaseName));
  if (database === "damaged") return unusable("Its database is missing or damaged.");
  return database === "newer" ? tooNew : ok({ manifest, leftOut });
}

function staysInProject(name: string, target: string): boolean {
  const project = name.split("/", 2).join("/");
  return !path.isAbsolute(target) && `${path.join(path.dirname(name), target)}/`.startsWith(`${project}/`);
}

/** Done before the swap, so that no crash can leave a home that would go on with an old release. */
async function settle(staging: string, from: string, to: string): Promise<Result> {
  const whole = path.join(staging, "settled.db");
  const settled = await withHome(staging, async () => {
    const migrated = await migrate();
    if (!migrated.ok) return migrated;
    await settleRestored(from, to);
    return ok(await copyDatabase(whole));
  }).finally(closeDatabase);
  if (settled.ok) await rename(whole, path.join(staging, databaseName));
  return settled;
}

async function swapIn(staging: string): Promise<string | null> {
  const old = replaced.filter((name) => existsSync(inHome(name)));
  const aside = inHome("backups", `before-restore-${new Date().toISOString().replaceAll(":", "-")}`);
  if (old.length > 0) await mkdir(aside, { recursive: true, mode: 0o700 });
  for (const name of old) await rename(inHome(name), path.join(aside, name));
  for (const name of contents) {
    if (existsSync(path.join(staging, name))) await rename(path.join(staging, name), inHome(name));
  }
  return old.length > 0 ? aside : null;
}
