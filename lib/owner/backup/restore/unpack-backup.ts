import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { extract, list } from "tar";
import { type BackupManifest, manifestSchema } from "../../../domain/backup";
import { fail, ok, type Result } from "../../../domain/problem";
import { judgeDatabase } from "../../../store/database/migrate";
import { notRestored } from "../../../store/home/swap-home";
import { appsName, backupFormat, contents, databaseName, manifestName, unreadName } from "../contents";

const tooNew = fail("A newer Wheelhouse made this backup.", "Nothing was changed. Update Wheelhouse, then try again.");

/** Unpacks a backup and checks all of it. Gives the links that lead out of a project, which are not made again. */
export async function unpackBackup(file: string, into: string, shownName = file): Promise<Result<string[]>> {
  const unusable = (details: string): Result<never> =>
    fail(`We could not read a whole backup from ${shownName}.`, "Nothing was changed. Try another copy of it.", {
      details,
    });
  const leftOut: string[] = [];
  const faults: string[] = [];
  try {
    // Read through first: unpacking that meets a broken end gives up while it is still writing.
    await list({ file, strict: true });
    await extract({
      file,
      cwd: into,
      preserveOwner: false,
      filter: (name, entry) => {
        const [top = "", ...below] = name.replace(/^\.\//, "").split("/");
        if (!contents.includes(top)) return false;
        if (!("linkpath" in entry) || entry.type !== "SymbolicLink") return true;
        const isInside = top === appsName && below.length > 1 && staysInProject(name, entry.linkpath ?? "");
        if (!isInside) leftOut.push(name);
        return isInside;
      },
      onwarn: (_code, message) => void faults.push(message),
    });
  } catch (error) {
    faults.push(String(error));
  }
  // An error of the system's, such as a full disk, says nothing against the backup.
  const ofTheDisk = faults.find((fault) => /\bE(NOSPC|DQUOT|IO|ROFS|ACCES)\b/.test(fault));
  if (ofTheDisk) return notRestored(ofTheDisk);
  const manifest = await readManifest(into);
  if (manifest && manifest.format > backupFormat) return tooNew;
  if (faults[0] || !manifest) return unusable(faults[0] ?? `It has no ${manifestName}.`);
  const database = existsSync(path.join(into, databaseName)) && (await judgeDatabase(path.join(into, databaseName)));
  if (database === "newer") return tooNew;
  if (database !== "usable") return unusable("Its database is missing or damaged.");
  return writeFile(path.join(into, unreadName), JSON.stringify(leftOut)).then(() => ok(leftOut), notRestored);
}

/** Of an unpacked backup, or of the one that a home was restored from. */
export function readManifest(folder: string): Promise<BackupManifest | null> {
  return readFile(path.join(folder, manifestName), "utf8")
    .then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch(() => null);
}

function staysInProject(name: string, target: string): boolean {
  const project = path.normalize(name).split("/", 2).join("/");
  return !path.isAbsolute(target) && `${path.join(path.dirname(name), target)}/`.startsWith(`${project}/`);
}
