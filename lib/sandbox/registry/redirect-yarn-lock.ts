import { constants } from "node:fs";
import { lstat, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

const download = /^( {2}resolved ")(https?:\/\/[^/"]+)\/((?:@[^/"]+\/)?[^/"]+\/-\/)/gm;

/**
 * Yarn 1 downloads from whichever host its lockfile names, whatever the settings say. For the length of an install,
 * the lockfile names the user's registry; its checksums still hold. Returns the function that puts it back.
 */
export async function redirectYarnLock(folder: string, npm: Record<string, string>): Promise<() => Promise<void>> {
  const file = path.join(folder, "yarn.lock");
  const isPlainFile = async (): Promise<boolean> => (await lstat(file).catch(() => null))?.isFile() === true;
  const original = (await isPlainFile()) ? await readFile(file, "utf8") : "";
  const registry = npm.registry?.replace(/\/?$/, "/");
  const redirected = original.replace(download, (whole, start: string, origin: string, name: string) =>
    !registry || Object.values(npm).some((known) => `${known}/`.startsWith(`${origin}/`))
      ? whole
      : start + registry + name,
  );
  if (redirected === original) return async () => {};

  // An install script could swap the file for a link to one of the owner's.
  const flag = constants.O_WRONLY | constants.O_TRUNC | constants.O_NOFOLLOW;
  await writeFile(file, redirected, { flag });
  return async () => {
    if (!(await isPlainFile())) return;
    const now = await readFile(file, { encoding: "utf8", flag: constants.O_RDONLY | constants.O_NOFOLLOW });
    // Entries that the install has added stay.
    const [was, became] = [original.split("\n"), redirected.split("\n")];
    const originals = new Map(became.map((line, index) => [line, was[index]]));
    const restored = now.split("\n").map((line) => originals.get(line) ?? line);
    await writeFile(file, restored.join("\n"), { flag });
  };
}
