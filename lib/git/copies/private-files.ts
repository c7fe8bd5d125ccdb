import { stat } from "node:fs/promises";
import path from "node:path";
import { isDataFile, isPrivateFile } from "../../domain/file-kinds";
import { gitList, tryGit } from "../git";
import type { NeededFile } from "../types";

const settingsEnding = /\.(json|ya?ml|toml|ini|cfg|conf|properties|txt|py|[cm]?[jt]s)$/i;
const madeByTools = /(^|\/)(node_modules|\.?venv|__pycache__|dist|build|out|coverage|target|\.[^/]+|[^/]+\.egg-info)\//;
const largestSettingsBytes = 100_000;
const mostConsidered = 50;

/** Settings files that only the owner's folder has, and that a failing command may need. Likeliest first; never data. */
export async function findNeededFiles(projectFolder: string, failureOutput: string): Promise<NeededFile[]> {
  const others = ["ls-files", "-z", "--others", "--exclude-standard"];
  const untracked = (await gitList(projectFolder, others)).filter(isPrivateFile);
  const ignored = await gitList(projectFolder, [...others, "--ignored"]);
  const settings = [...untracked, ...ignored]
    .filter(
      (file) => !madeByTools.test(file) && !isDataFile(file) && (isPrivateFile(file) || settingsEnding.test(file)),
    )
    .sort((first, second) => first.length - second.length)
    .slice(0, mostConsidered);

  const needed: NeededFile[] = [];
  for (const file of settings) {
    const found = await stat(path.join(projectFolder, file)).catch(() => null);
    if (!found?.isFile() || found.size > largestSettingsBytes) continue;
    const named = mentions(failureOutput, file);
    if (
      named ||
      /(^|\/)\.env(\.local|\.(test|development).*)?$/.test(file) ||
      (await codeMentions(projectFolder, file))
    )
      needed.push({ path: file, named });
  }
  return needed.sort((first, second) => Number(second.named) - Number(first.named));
}

/** Code imports `local_settings.py` and `config.local.js` without their endings. */
function searchName(file: string): string {
  const name = path.basename(file);
  const bare = name.replace(/\.(py|[cm]?[jt]s)$/, "");
  return /[._-]/.test(bare) ? bare : name;
}

/** As a name of its own: `process.env` does not mention `.env`. */
function mentions(text: string, file: string): boolean {
  const name = searchName(file).replace(/[^\w]/g, "\\$&");
  return new RegExp(`(?<![\\w.-])${name}(?![\\w-])`).test(text);
}

async function codeMentions(projectFolder: string, file: string): Promise<boolean> {
  const { stdout } = await tryGit(projectFolder, ["grep", "-lz", "--fixed-strings", "-e", searchName(file), "HEAD"]);
  return stdout.split("\0").some((match) => /\.(py|json|toml|[cm]?[jt]sx?)$/.test(match));
}
