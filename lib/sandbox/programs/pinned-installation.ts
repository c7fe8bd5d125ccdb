import { lstatSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/**
 * The version that the project asks for, where the owner's version manager has it; otherwise `prefix`.
 * nvm, fnm, Volta, asdf, mise and pyenv all keep versions side by side, in folders named by number.
 */
export function pinnedInstallation(prefix: string, projectFolder: string, pinFiles: string[]): string {
  const [, versionsFolder, inside = ""] = /^(.+)\/v?\d+\.\d+\.\d+(\/installation)?$/.exec(prefix) ?? [];
  const wanted = pinFiles.map((name) => readPin(path.join(projectFolder, name))).find(Boolean);
  if (!versionsFolder || !wanted) return prefix;
  const newest = readdirSync(versionsFolder)
    .filter((name) => /^v?[\d.]+$/.test(name) && `${name.replace("v", "")}.`.startsWith(`${wanted}.`))
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))[0];
  return newest ? path.join(versionsFolder, newest, inside) : prefix;
}

function readPin(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > 1000) return undefined;
  return /^v?(\d+(?:\.\d+)*)/.exec(readFileSync(file, "utf8").trim())?.[1];
}
