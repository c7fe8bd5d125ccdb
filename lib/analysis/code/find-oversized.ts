import path from "node:path";
import { installedFolderOf, isTestFile } from "../../domain/file-kinds";
import { limits } from "../../domain/goals/limits";
import type { Problem } from "../../domain/problem";
import type { History } from "../../git/types";
import { quoted } from "../../wording/count";
import { languageOf } from "./languages";

const frontPage = /^(public\/|src\/|docs\/|templates\/)?index\.html?$/i;

/**
 * Why a goal is not worth starting: it needs a file that no builder can edit and no gate can read. It needs the files that
 * its words name. Where they name none, it needs the front page, and an app's only code.
 */
export async function findOversized(history: History, words: string[]): Promise<Problem | null> {
  // A folder with no saved version has another problem, which whoever copies it will name.
  const files = (await history.version("HEAD").catch(() => null))?.files ?? new Map<string, { size: number }>();
  const code = [...files.keys()].filter((file) => languageOf(file) && !installedFolderOf(file) && !isTestFile(file));
  const sizeOf = (file: string): number => files.get(file)?.size ?? 0;
  const said = new Set(words.flatMap((text) => text.toLowerCase().match(/[\p{L}\p{N}_./-]+\.\w+/gu) ?? []));
  const named = code.filter((file) => said.has(file.toLowerCase()) || said.has(path.basename(file).toLowerCase()));
  const needed = named.length > 0 ? named : code.filter((file) => frontPage.test(file) || code.length === 1);
  const file = needed.find((each) => sizeOf(each) > limits.fileBytes);
  if (!file) return null;
  const size = Math.ceil(sizeOf(file) / 1e5) / 10;
  return {
    cause: `${quoted(file)} is ${size} MB. We can change and check files of up to ${limits.fileBytes / 1e6} MB.`,
    next: "Save its pictures or data as files of their own, then try again. If this goal is about another file, name that file in it.",
  };
}
