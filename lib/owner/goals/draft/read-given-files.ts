import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { isSameName } from "../../../domain/goals/check-set-up";
import type { FileToUpload } from "../../../domain/goals/given-file";
import { limits } from "../../../domain/goals/limits";
import { fail, ok, type Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { checkFileSize, tooManyFiles } from "../../../wording/goals/given-files";

/** The files that a goal file lists. A path that is not absolute starts at `folder`. */
export async function readGivenFiles(listed: string[], folder: string): Promise<Result<FileToUpload[]>> {
  if (listed.length > limits.givenFiles) return tooManyFiles;
  const files: FileToUpload[] = [];
  for (const given of listed) {
    const [file, name] = [path.resolve(folder, given), path.basename(given)];
    const found = await stat(file).catch(() => null);
    const size = found?.isFile() ? checkFileSize(name, found.size) : null;
    if (size && !size.ok) return size;
    const base64 = size && (await readFile(file, "base64").catch(() => null));
    if (!base64)
      return fail(
        `We cannot read the file ${quoted(given, 200)}.`,
        "Give its whole path, or its path from the goal file.",
      );
    if (files.some((other) => isSameName(other.name, name)))
      return fail(`Two of the files are called ${quoted(name)}.`, "Give one another name, since steps go by that.");
    files.push({ name, base64 });
  }
  return ok(files);
}
