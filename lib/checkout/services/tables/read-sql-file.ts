import { readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { fail, ok, type Result } from "../../../domain/problem";
import { isWithin } from "../../../sandbox/is-within";
import { decodeByMark } from "../../../wording/decode-text";

const mostBytes = 50_000_000;

/** One of the app's SQL files. A link may not lead out of the app, since what a file holds can end up in a message. */
export async function readSqlFile(appFolder: string, file: string): Promise<Result<string>> {
  const root = await realpath(appFolder);
  const real = await realpath(path.resolve(root, file)).catch(() => null);
  const next = "Ask the builder to mend it.";
  if (!real) return fail(`The database file ${file} is missing.`, next);
  if (!isWithin(root, real)) return fail(`The database file ${file} leads out of the app's folder.`, next);
  const stats = await stat(real);
  if (!stats.isFile() || stats.size > mostBytes)
    return fail(`The database file ${file} is not a file under 50 MB.`, next);
  return ok(decodeByMark(await readFile(real)));
}
