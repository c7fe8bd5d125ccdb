import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { limits } from "../../../domain/goals/limits";
import { fail, ok, type Problem, type Result } from "../../../domain/problem";
import { closeDatabase } from "../../../store/database/database";
import { migrate } from "../../../store/database/migrate";
import { lockHome } from "../../../store/home/launcher-claim";
import { prepareHome } from "../../../store/home/prepare-home";
import { makeStaging, removeStaging } from "../../../store/home/staging";
import { isSwapUnfinished, isThere, notRestored, swapHome } from "../../../store/home/swap-home";
import { isAnyoneAtWork } from "../../../store/leases/leases";
import { homeFolder, inHome } from "../../../store/paths";
import { listProjects } from "../../../store/projects/projects";
import { pathTooLong } from "../../../wording/typed/too-long";
import { carryKeys } from "../carry-keys";
import { contents, databaseName, unreadName } from "../contents";
import { matchGoalsToFolder } from "../find-work";
import { fitToHome } from "./fit-to-home";
import { isSetAside, newSetAside } from "./set-aside";
import { listStillNeeded } from "./still-needed";
import { readManifest, unpackBackup } from "./unpack-backup";

export type Restored = {
  madeAt: string;
  projects: number;
  /** Of projects whose own folder is not on this computer. */
  missingFolders: string[];
  /** Links that lead out of a project, which are not made again. */
  leftOut: string[];
  /** Where the data that was in the home is now. Null when there was none. */
  setAside: string | null;
  /** Keys and private files that neither the backup nor this home has. */
  enterAgain: string[];
  /** What is not in a folder of the owner's yet. It is tried again by itself. */
  problems: Problem[];
};

const movedIn = [...contents.filter((name) => name !== databaseName), unreadName];
/** The working copies belong to the database that goes. */
const movedOut = [...movedIn, databaseName, "work", "releases"];
/** SQLite makes and removes these as connections come and go, up to the moment that the database is moved. */
const sideFiles = [`${databaseName}-wal`, `${databaseName}-shm`];

const inUse = fail("Wheelhouse is still at work.", "Restore the backup from its Settings page, or quit it first.");
const commandAtWork = fail(
  "Wheelhouse is still at work.",
  "Nothing was changed. A goal or a release is running in another window. Let it end, then try again.",
);

/** Nothing in the home changes until the whole backup is unpacked and found sound, and nothing in it is deleted. */
export async function restoreBackup(file: string): Promise<Result<Restored>> {
  if (file.length > limits.pathCharacters) return pathTooLong;
  if (!(await stat(file).catch(() => null))?.isFile())
    return fail(`There is no file at ${file}.`, "Check the name of the backup.");
  const home = await prepareHome();
  if (!home.ok) return home;
  const unlock = await lockHome();
  if (!unlock) return inUse;
  return withStaging(async (staging): Promise<Result<Restored>> => {
    const links = await unpackBackup(file, staging);
    if (!links.ok) return links;
    const madeAt = (await readManifest(staging))?.madeAt ?? "";
    const replaced = await replaceHomeWith(staging);
    if (!replaced.ok) return replaced;
    const folders = (await listProjects()).map(({ folder }) => folder);
    const missingFolders = folders.filter((folder) => !existsSync(folder));
    const enterAgain = (await listStillNeeded()).map(({ sentence }) => sentence);
    return ok({
      madeAt,
      projects: folders.length,
      missingFolders,
      leftOut: links.value,
      enterAgain,
      ...replaced.value,
    });
  }).finally(unlock);
}

/**
 * `source` is a folder in the home: an unpacked backup, or what an earlier restore set aside. It is used up if this goes well.
 * The caller holds the home's lock.
 */
export async function replaceHomeWith(source: string): Promise<Result<Pick<Restored, "setAside" | "problems">>> {
  // A damaged database is a good reason to restore.
  if (existsSync(inHome(databaseName)) && (await isAnyoneAtWork().catch(() => false))) return commandAtWork;
  const swapped = await withStaging((scratch) => swapIn(source, scratch));
  if (!swapped.ok) return swapped;
  // The home is the new one by now. What fails from here on is done again by whatever opens it next.
  await migrate();
  const problems: Problem[] = [];
  for (const project of await listProjects()) {
    const matched = await matchGoalsToFolder(project);
    if (!matched.ok) problems.push(matched.problem);
  }
  return ok({ setAside: swapped.value, problems });
}

async function swapIn(source: string, scratch: string): Promise<Result<string | null>> {
  const within = (place: string): string => path.relative(homeFolder(), place);
  const aside = newSetAside();
  try {
    const manifest = isSetAside(source) ? null : await readManifest(source);
    const database = await fitToHome(source, scratch, manifest?.projectsFolder ?? null);
    if (!database.ok) return database;
    if (manifest) await carryKeys(source, database.value, manifest);
    const old = movedOut.filter(isThere);
    const fresh = movedIn.map((name) => ({ from: within(path.join(source, name)), to: name }));
    const swapped = await swapHome({
      out: [...old, ...sideFiles].map((name) => ({ from: name, to: within(path.join(aside, name)) })),
      in: [
        { from: within(database.value), to: databaseName },
        ...fresh.filter(({ from }) => isThere(from)),
        { from: within(source), to: within(path.join(scratch, "used-up")) },
      ],
    });
    return swapped.ok ? ok(old.length > 0 ? aside : null) : swapped;
  } catch (error) {
    return notRestored(error);
  }
}

async function withStaging<Value>(use: (staging: string) => Promise<Result<Value>>): Promise<Result<Value>> {
  await closeDatabase();
  const staging = await makeStaging("restore").catch((error: unknown) => notRestored(error));
  if (typeof staging !== "string") return staging;
  return use(staging).finally(() => (isSwapUnfinished() ? undefined : removeStaging(staging)));
}
