import { existsSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { pathTooLong } from "../../wording/typed/too-long";

export async function locateFolder(typed: string): Promise<Result<string>> {
  if (typed.length > limits.pathCharacters) return pathTooLong;
  const text = unquoted(typed);
  if (text === "") return fail("No folder was given.", "Choose the folder that holds your app.");
  const found = existingPath(typed);
  if (!found)
    return fail(`There is no folder at ${quoted(text, 200)}.`, "Check the spelling, or choose another folder.");
  if (!(await stat(found)).isDirectory()) {
    return fail(`${quoted(path.basename(found))} is a file, not a folder.`, "Choose the folder that holds your app.");
  }
  return ok(await realpath(found));
}

/** A path as people paste one: in quotes, from `~`, as a `file:` address, or with a terminal's `\ ` for a space. */
export function existingPath(typed: string): string | undefined {
  const plain = plainPath(typed);
  return [typed, plain, plain.replace(/\\(.)/g, "$1")].find((candidate) => existsSync(candidate));
}

function plainPath(typed: string): string {
  const text = unquoted(typed);
  return /^file:\/\/\/(?!.*%2f)/i.test(text) ? fileURLToPath(text) : text.replace(/^~(?=$|\/)/, () => os.homedir());
}

function unquoted(typed: string): string {
  return typed.trim().replace(/^["'“‘](.*)["'”’]$/, "$1");
}
