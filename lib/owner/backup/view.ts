import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { databaseFile } from "../../store/database/connection";
import { type Glance, glanceAt } from "../../store/database/database-file";
import { homeFolder, inHome } from "../../store/paths";
import { listProjects } from "../../store/projects/projects";
import { lastBackup } from "../../store/settings";
import { type BackupWords, backupWords } from "../../wording/backup-words";
import { capitalised, count, quoted } from "../../wording/count";
import { isLost } from "../projects/new/recognise-folder";
import type { ListRow } from "../rows";
import { whenWords } from "../when-words";
import { databaseName, unreadName } from "./contents";
import { owedFolder } from "./put-back";
import { type FolderBehind, listFoldersBehind } from "./restore/catch-up";
import { findReceived, receivedBackup } from "./restore/receive-backup";
import { listSetAside } from "./restore/set-aside";
import { listStillNeeded, type Needed } from "./restore/still-needed";
import { readManifest } from "./restore/unpack-backup";

export type BackupView = BackupWords & { when: string };

/** What the last restore left to do, as things stand now. */
export type RestoredView = { when: string; needed: Needed[]; behind: FolderBehind[]; links: string[] };

export type RestoreView = {
  here: string;
  /** A backup that was sent, and waits for the owner's word. */
  offer: (BackupView & { source: string; holds: string }) | null;
  restored: RestoredView | null;
  setAside: { source: string; when: string; holds: string; usable: boolean }[];
};

export async function viewLastBackup(): Promise<BackupView | null> {
  const manifest = await lastBackup();
  return manifest && { ...backupWords(manifest.account), when: whenWords(new Date(manifest.madeAt)) };
}

export async function viewRestore(): Promise<RestoreView> {
  const setAside = (await listSetAside()).map(({ name, at, glance }) => {
    return { source: name, when: whenWords(at), holds: holdsSentence(glance), usable: glance !== null };
  });
  const here = holdsSentence(await glanceAt(databaseFile()));
  return { here, offer: await viewOffer(), restored: await viewRestored(), setAside };
}

/** For Home. */
export async function restoreRows(): Promise<ListRow[]> {
  const restored = await viewRestored();
  const left = restored ? restored.needed.length + restored.behind.length : 0;
  if (left === 0) return [];
  const sentence = `${capitalised(count(left, "thing is", "things are"))} still missing since the restore.`;
  const status = { tone: "attention", label: null, sentence } as const;
  return [{ href: "/settings/restore", title: "Finish restoring your backup", status, scripted: false }];
}

async function viewOffer(): Promise<RestoreView["offer"]> {
  const source = await receivedBackup();
  const folder = source && findReceived(source);
  const manifest = folder && (await readManifest(folder));
  if (!source || !folder || !manifest) return null;
  const holds = holdsSentence(await glanceAt(path.join(folder, databaseName)));
  return { ...backupWords(manifest.account), when: whenWords(new Date(manifest.madeAt)), source, holds };
}

async function viewRestored(): Promise<RestoredView | null> {
  const manifest = existsSync(inHome(unreadName)) && (await readManifest(homeFolder()));
  if (!manifest) return null;
  const folders = (await listProjects()).flatMap((project): Needed[] => {
    const [name, page] = [quoted(project.name), `/projects/${project.id}`];
    if (isLost(project)) {
      const sentence = `The folder of ${name}, which was at ${project.folder}. Its rules and work come back with it.`;
      return [{ sentence, page, action: "Say where it is", file: null }];
    }
    const sentence = `Work on ${name} that we could not put back yet. Its folder may be too old a copy, or not ours to write in.`;
    return existsSync(owedFolder(project.id)) ? [{ sentence, page, action: "Open the project", file: null }] : [];
  });
  return {
    when: whenWords(new Date(manifest.madeAt)),
    needed: [...folders, ...(await listStillNeeded())],
    behind: await listFoldersBehind(),
    links: z.array(z.string()).parse(JSON.parse(await readFile(inHome(unreadName), "utf8"))),
  };
}

function holdsSentence(glance: Glance | null): string {
  if (!glance) return "Its records are damaged.";
  const { projects, goals } = glance;
  if (projects.length === 0) return "No projects.";
  const names = projects.map(({ name }) => quoted(name)).join(", ");
  return `${capitalised(count(projects.length, "project"))} with ${count(goals, "goal")}: ${names}.`;
}
