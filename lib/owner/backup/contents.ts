import path from "node:path";
import type { Project } from "../../domain/projects/project";
import { replacedName } from "../../store/live/served-folders";

export const backupFormat = 2;

export const manifestName = "wheelhouse-backup.json";
export const databaseName = "wheelhouse.db";
export const rulesName = "overrides.yml";
export const appsName = "projects";
/** By project: what belongs in a folder of the owner's. In a home, it waits there until that folder has it. */
export const owedName = "for-folders";

/** In a home, the manifest is that of the backup which it was restored from. */
export const contents = [manifestName, databaseName, rulesName, appsName, owedName, replacedName];

/** Inside a project's part of `owedName`. `seen` says that the folder was there, so that no rules means none. */
export const owedFiles = { rules: "rules.yml", pack: "work.pack", refs: "work.json", seen: "seen" };

/** In a home, until the owner has read what came of a restore. It lists the links that were left out. */
export const unreadName = "just-restored.json";

/** The name of its folder under `projectsFolder`. Null for an app in a folder that the owner chose. */
export function nameInHome({ folder }: Pick<Project, "folder">, projectsFolder: string): string | null {
  return path.dirname(folder) === projectsFolder ? path.basename(folder) : null;
}
