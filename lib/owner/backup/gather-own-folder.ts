import { existsSync } from "node:fs";
import { copyFile, cp, mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Project } from "../../domain/projects/project";
import { resolveCommit } from "../../git/git";
import { cameFromElsewhere } from "../../policy/approvals/came-from-elsewhere";
import { overrideFileOf } from "../../policy/approvals/override-file";
import { owedFiles, owedName } from "./contents";
import type { Gathering } from "./gather-app";
import { packOurWork } from "./gather-history";
import { owedFolder, putBackOwed } from "./put-back";

/** Of an app in the owner's own folder, it takes what a fresh copy of that folder would lack: its rules, and our work. */
export async function gatherOwnFolder({ staging, account }: Gathering, project: Project): Promise<void> {
  const { id, name, folder } = project;
  const into = path.join(staging, owedName, id);
  await mkdir(into, { recursive: true });
  await putBackOwed(project);
  // What an earlier restore could not yet put back is still the only copy.
  if (existsSync(owedFolder(id))) await cp(owedFolder(id), into, { recursive: true });
  const found = existsSync(path.join(folder, ".git")) && (await resolveCommit(folder, "HEAD")) !== null;
  account.ownFolders.push({ name, folder, found: found || existsSync(path.join(into, owedFiles.refs)) });
  if (!found) return;

  await writeFile(path.join(into, owedFiles.seen), "");
  const rules = overrideFileOf(folder);
  if (existsSync(rules) && !(await cameFromElsewhere(folder))) await copyFile(rules, path.join(into, owedFiles.rules));
  const files = await packOurWork(folder, id, into);
  account.heldKeys.push(...files.map((file) => ({ app: name, in: "history" as const, file })));
}
