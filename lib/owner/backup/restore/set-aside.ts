import { existsSync } from "node:fs";
import { readdir, rename } from "node:fs/promises";
import path from "node:path";
import { fail, ok, type Result } from "../../../domain/problem";
import { type Glance, glanceAt } from "../../../store/database/database-file";
import { makeStaging, removeStaging } from "../../../store/home/staging";
import { inHome } from "../../../store/paths";
import { databaseName } from "../contents";

/** What a restore replaced. `glance` is null when its database cannot be read. */
export type SetAside = { name: string; at: Date; glance: Glance | null };

const namePattern = /^before-restore-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d+Z)$/;

export const setAsideGone = fail("That is no longer here.", "Open this page again to see what is.");

export function newSetAside(): string {
  return inHome("backups", `before-restore-${new Date().toISOString().replaceAll(":", "-")}`);
}

export function isSetAside(folder: string): boolean {
  return namePattern.test(path.basename(folder));
}

/** Null unless `name` is one that is there. */
export function findSetAside(name: string): string | null {
  return namePattern.test(name) && existsSync(inHome("backups", name)) ? inHome("backups", name) : null;
}

/** Newest first. */
export async function listSetAside(): Promise<SetAside[]> {
  const names = (await readdir(inHome("backups")).catch(() => [])).filter((name) => namePattern.test(name));
  return Promise.all(
    names
      .sort()
      .reverse()
      .map(async (name) => {
        const database = inHome("backups", name, databaseName);
        const at = new Date(name.replace(namePattern, "$1:$2:$3"));
        return { name, at, glance: existsSync(database) ? await glanceAt(database) : null };
      }),
  );
}

/** It leaves the list in one step, so that half of one is never offered. */
export async function deleteSetAside(name: string): Promise<Result> {
  const folder = findSetAside(name);
  if (!folder) return setAsideGone;
  const staging = await makeStaging("restore");
  await rename(folder, path.join(staging, name)).finally(() => removeStaging(staging));
  return ok();
}
