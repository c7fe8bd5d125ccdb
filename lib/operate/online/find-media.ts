import { lstat } from "node:fs/promises";
import path from "node:path";
import { isForTests } from "../../evidence/secrets/place-of";
import { generatedPatterns, isMediaFile, isPrivateFile } from "../../model/file-kinds";
import { gitList } from "../../workspace/git";
import { gitVersion } from "../../workspace/version";
import { findNamed } from "./find-named";
import { listsPeople } from "./lists-people";
import { readFiles } from "./read-files";

const builtEarlier = ["dist/", "build/", "out/", "coverage/", "_site/", ".*/"];
/** Git LFS keeps a few lines in place of the file. */
const largestPointerBytes = 200;

/** The pictures, films and downloads that this version's pages name, and that only the owner's folder holds. */
export async function findMedia(folder: string, commit: string): Promise<string[]> {
  const excluded = [...generatedPatterns, ...builtEarlier].flatMap((pattern) => ["--exclude", pattern]);
  const [version, onDisk] = await Promise.all([
    gitVersion(folder, commit),
    gitList(folder, ["ls-files", "-z", "--cached", "--others", ...excluded]),
  ]);
  const lacking: string[] = [];
  for (const file of new Set(onDisk.filter((each) => isMediaFile(each) || /\.(zip|pptx|docx)$/i.test(each)))) {
    const saved = version.files.get(file);
    if (saved && saved.size > largestPointerBytes) continue;
    if (saved && !String(await version.read([file])).startsWith("version https://git-lfs")) continue;
    const found = await lstat(path.join(folder, file)).catch(() => null);
    if (found?.isFile() && found.size !== saved?.size) lacking.push(file);
  }
  if (lacking.length === 0) return [];

  const isLacking = new Set(lacking);
  const others = [...version.files.keys()].filter((file) => !isLacking.has(file));
  const shown = findNamed(lacking.filter(isMediaFile), others);
  // A program may name an archive that it writes. Only a page's link makes one a download.
  const linked = findNamed(lacking, others);
  const pages = others.filter((file) => !isPrivateFile(file) && !isForTests(file) && !/(^|\/)(\.|README)/.test(file));
  for await (const { path: file, text } of readFiles(version, pages))
    if (text && !listsPeople(file, text)) (/\.html?$/i.test(file) ? linked : shown).read(text);
  return lacking.filter((file) => shown.named.has(file) || linked.named.has(file));
}
