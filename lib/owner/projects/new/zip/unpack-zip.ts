import { createReadStream } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { openPromise } from "yauzl";
import { type Failure, ok, type Result } from "../../../../domain/problem";
import { zipRefusals } from "../../../../wording/projects/zip-refusals";
import { importHistory } from "./import-history";
import { listZip } from "./list-zip";
import { writeMembers } from "./write-members";

/** Makes a repository of the app in a zip file, and gives its folder. All that it writes is inside `scratch`. */
export async function unpackZip(file: string, scratch: string): Promise<Result<string>> {
  const [folder, packed] = [path.join(scratch, "app"), path.join(scratch, "history")];
  const written = await writeOut(file, folder, packed).catch((error) => explain(file, error));
  if (!written.ok) return written;
  await importHistory(folder, written.value.hasHistory ? packed : null);
  return ok(folder);
}

async function writeOut(file: string, folder: string, packed: string): Promise<Result<{ hasHistory: boolean }>> {
  const zip = await openPromise(file, { lazyEntries: true, autoClose: false, decodeStrings: false });
  try {
    const listing = await listZip(zip);
    if (!listing.ok) return listing;
    const { app, history } = listing.value;
    const written = await writeMembers(zip, app, folder);
    if (!written.ok) return written;
    await writeMembers(zip, history, packed);
    return ok({ hasHistory: history.length > 0 });
  } finally {
    zip.close();
  }
}

async function explain(file: string, error: NodeJS.ErrnoException): Promise<Failure> {
  if (error.code === "ENOSPC") throw error;
  if (error.code === "ENAMETOOLONG") return zipRefusals.longName;
  if (/strong encryption/.test(error.message)) return zipRefusals.encrypted;
  if ((await text(createReadStream(file, { end: 1 }))) !== "PK") return zipRefusals.notZip;
  return { ok: false, problem: { ...zipRefusals.damaged.problem, details: error.message } };
}
