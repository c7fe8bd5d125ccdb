import { existsSync } from "node:fs";
import { chmod, lstat, readdir, readFile, readlink, realpath, rm, symlink } from "node:fs/promises";
import path from "node:path";
import type { BackupManifest } from "../../domain/backup";
import { type AppSettings, appSettingsSchema, noAppSettings } from "../../domain/projects/app-settings";
import { redactedMark } from "../../domain/secrets/redact";
import { placeFile } from "../../git/copies/inside";
import { databaseFile } from "../../store/database/connection";
import { glanceAt, readCell, writeCell } from "../../store/database/database-file";
import { inHome } from "../../store/paths";
import { appsName } from "./contents";
import { isKeyFile, isSecretSetting } from "./spot-keys";
import { walkApp } from "./walk-app";

/** Gives an unpacked backup the keys that this home has for the same projects, so that restoring it takes none away. */
export async function carryKeys(unpacked: string, database: string, manifest: BackupManifest): Promise<void> {
  const places = (manifest.account?.withheld ?? []).map(({ place }) => place);
  if (existsSync(databaseFile())) {
    for (const cell of places.filter((place) => "table" in place)) {
      const [here, saved] = [await readCell(databaseFile(), cell), await readCell(database, cell)];
      if (here && saved && fillsIn(here, saved)) await writeCell(database, cell, here);
    }
    for (const { id } of (await glanceAt(database))?.projects ?? []) await carryTestSecrets(database, id);
  }

  const withKeys = new Set(places.flatMap((place) => ("file" in place ? place.file : [])));
  for (const name of await listSameApps(unpacked, database)) {
    const top = `${appsName}/${name}`;
    for await (const entry of walkApp(inHome(top))) {
      const file = entry.kind === "repository" ? `${top}/${entry.file}/config` : `${top}/${entry.file}`;
      const isOwnKeyFile = (entry.kind === "uncommitted" || entry.kind === "link") && isKeyFile(entry.file);
      if (!isOwnKeyFile && !(withKeys.has(file) && (await isFilledIn(file, unpacked)))) continue;
      await copyInto(unpacked, file);
    }
  }
}

/** Never through a link that the backup has on the way there. */
async function copyInto(unpacked: string, file: string): Promise<void> {
  const [found, target] = [await lstat(inHome(file)), path.join(unpacked, file)];
  await placeFile(unpacked, file, found.isFile() ? await readFile(inHome(file)) : "");
  if (found.isFile()) return chmod(target, found.mode);
  await rm(target);
  await symlink(await readlink(inHome(file)), target);
}

/** Also those given since the backup was made. */
async function carryTestSecrets(database: string, id: string): Promise<void> {
  const cell = { table: "Project", id, column: "appSettings", at: [] };
  const read = async (file: string): Promise<AppSettings> =>
    appSettingsSchema.safeParse(JSON.parse((await readCell(file, cell)) ?? "null")).data ?? noAppSettings;
  const [here, saved] = [await read(databaseFile()), await read(database)];
  const secrets = Object.entries(here.variables).filter(([name, value]) => isSecretSetting(name, value));
  const account = here.account?.password ? here.account : saved.account;
  if (secrets.length === 0 && account === saved.account) return;
  const variables = { ...saved.variables, ...Object.fromEntries(secrets) };
  await writeCell(database, cell, JSON.stringify({ ...saved, variables, account }));
}

/** Whether `here` is `saved` with something in each blacked-out place. */
function fillsIn(here: string, saved: string): boolean {
  const [first = "", ...rest] = saved.split(redactedMark);
  let position = here.startsWith(first) ? first.length : -1;
  for (const piece of rest) {
    const found = position < 0 ? -1 : here.indexOf(piece, position + 1);
    position = found < 0 ? -1 : found + piece.length;
  }
  return position >= 0 && here.endsWith(rest.at(-1) ?? first);
}

/** A file that has changed in other ways since is not the one that was saved, and goes aside with the rest. */
async function isFilledIn(file: string, unpacked: string): Promise<boolean> {
  const saved = await readFile(path.join(unpacked, file), "latin1").catch(() => "");
  return !saved.includes(redactedMark) || fillsIn(await readFile(inHome(file), "latin1"), saved);
}

/** Another app may have the same folder name here, and its keys are not for this one. */
async function listSameApps(unpacked: string, database: string): Promise<string[]> {
  const [here, saved] = [existsSync(databaseFile()) ? await glanceAt(databaseFile()) : null, await glanceAt(database)];
  const apps = path.join(await realpath(inHome()), appsName);
  const names = await readdir(path.join(unpacked, appsName)).catch(() => []);
  return names.filter((name) => {
    const [ours, theirs] = [here, saved].map((glance) =>
      glance?.projects.find(({ folder }) => folder === path.join(apps, name)),
    );
    return existsSync(path.join(apps, name)) && (!ours || ours.id === theirs?.id);
  });
}
