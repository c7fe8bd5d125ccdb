import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../count";

export const tooManyFiles = fail(`A goal can have up to ${limits.givenFiles} files.`, "Take one out first.");

export function checkFileSize(name: string, bytes: number): Result {
  if (bytes === 0) return fail(`The file ${quoted(name)} is empty.`, "Choose another.");
  return bytes > limits.givenFileBytes
    ? fail(`The file ${quoted(name)} is larger than ${limits.givenFileBytes / 1_000_000} MB.`, "Choose a smaller one.")
    : ok();
}
