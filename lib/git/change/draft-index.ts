import { copyFile, rename, rm, utimes } from "node:fs/promises";
import path from "node:path";
import { git, tryGit } from "../git";
import type { Journal } from "./journal";
import { look } from "./on-disk";

const draftOf = ({ home }: Journal): string => path.join(home, "index");
const indexOf = ({ gitFolder }: Journal): string => path.join(gitFolder, "index");

/** A copy of the index with these entries set, so that all else that is staged stays so. Gives the variables that select it. */
export async function draftIndex(journal: Journal, entries: string): Promise<Record<string, string>> {
  const draft = draftOf(journal);
  const found = await look(indexOf(journal));
  if (found) {
    await copyFile(indexOf(journal), draft);
    // By this time git knows which files may have been edited in the very moment that it last looked.
    await utimes(draft, found.atime, found.mtime);
  }
  const env = { GIT_INDEX_FILE: draft };
  await git(journal.folder, ["update-index", "-z", "--index-info"], { env, input: entries });
  return env;
}

/** After a kill the owner may have used git, so the draft is made again. */
export async function redraftIndex(journal: Journal, entries: string): Promise<void> {
  for (const file of [draftOf(journal), `${draftOf(journal)}.lock`]) await rm(file, { force: true });
  await draftIndex(journal, entries);
}

export async function installIndex(journal: Journal): Promise<void> {
  // This only spares git reading the new files at each look, so it may fail.
  await tryGit(journal.folder, ["update-index", "-q", "--refresh"], { env: { GIT_INDEX_FILE: draftOf(journal) } });
  await rename(draftOf(journal), indexOf(journal));
}
