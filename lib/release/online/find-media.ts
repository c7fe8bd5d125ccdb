import { lstat } from "node:fs/promises";
import path from "node:path";
import { isForTests } from "../../analysis/secrets/place-of";
import { generatedPatterns, isMediaFile, isPrivateFile } from "../../domain/file-kinds";
import { gitList } from "../../git/git";
import { gitVersion } from "../../git/version";
import { findNamed } from "./find-named";
import { listsPeople } from "./lists-people";
import { diskVersion, readFiles } from "./read-files";

const builtEarlier = ["dist/", "build/", "out/", "coverage/", "_site/", ".*/"];
/** Git LFS keeps a few lines in place of the file. */
const largestPointerBytes = 200;

/** `place` is the folder that holds it. */
export type Media = { path: string; place: string };

/**
 * The pictures, films and downloads that this version's pages name, and that git does not hold. Each comes from the first of
 * the `places` that has it, of which the owner's `folder` is one.
 */
export async function findMedia(folder: string, commit: string, places: string[]): Promise<Media[]> {
  const excluded = [...generatedPatterns, ...builtEarlier].flatMap((pattern) => ["--exclude", pattern]);
  const filesIn = async (place: string): Promise<Media[]> => {
    const files =
      place === folder
        ? await gitList(folder, ["ls-files", "-z", "--cached", "--others", ...excluded])
        : (await diskVersion(place)).files.keys();
    return [...files].map((file) => ({ path: file, place }));
  };
  const [version, ...onDisk] = await Promise.all([gitVersion(folder, commit), ...places.map(filesIn)]);
  const placeOf = new Map<string, string>();
  for (const { path: file, place } of onDisk.flat()) {
    if (placeOf.has(file) || !(isMediaFile(file) || /\.(zip|pptx|docx)$/i.test(file))) continue;
    const saved = version.files.get(file);
    if (saved && saved.size > largestPointerBytes) continue;
    if (saved && !String(await version.read([file])).startsWith("version https://git-lfs")) continue;
    const found = await lstat(path.join(place, file)).catch(() => null);
    if (found?.isFile() && found.size !== saved?.size) placeOf.set(file, place);
  }
  if (placeOf.size === 0) return [];

  const lacking = [...placeOf.keys()];
  const others = [...version.files.keys()].filter((file) => !placeOf.has(file));
  const shown = findNamed(lacking.filter(isMediaFile), others);
  // A program may name an archive that it writes. Only a page's link makes one a download.
  const linked = findNamed(lacking, others);
  const pages = others.filter((file) => !isPrivateFile(file) && !isForTests(file) && !/(^|\/)(\.|README)/.test(file));
  for await (const { path: file, text } of readFiles(version, pages))
    if (text && !listsPeople(file, text)) (/\.html?$/i.test(file) ? linked : shown).read(text);
  return [...placeOf].flatMap(([file, place]) =>
    shown.named.has(file) || linked.named.has(file) ? { path: file, place } : [],
  );
}
