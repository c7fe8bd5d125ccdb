import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { isSourceCode } from "../../analysis/secrets/place-of";
import { gitList } from "../../git/git";
import { listUnsavedChanges, type UnsavedChanges } from "../../git/unsaved-changes";
import type { FileEntry, Version } from "../../git/version";
import { findNamed } from "./find-named";
import { privacyJudge } from "./find-private";
import { readFiles } from "./read-files";

/** An app may load these by where they lie, with no file naming them. */
const loadedByCustom = /\.(json\w?|ya?ml|toml|sql|mdx?)$|(^|\/)(_data|content)\/|(^|\/)[^./]*$/i;

/**
 * The owner's unsaved edits, less any new private file that the app does not use. No push can leave out what was once saved,
 * so our own saving must not be what stops one.
 */
export async function listToSave(folder: string): Promise<UnsavedChanges> {
  const unsaved = await listUnsavedChanges(folder);
  const loose = unsaved.files.filter((file) => !isSourceCode(file) && !loadedByCustom.test(file));
  if (loose.length === 0) return unsaved;
  const tracked = new Set(await gitList(folder, ["ls-files", "-z"]));
  const judge = await privacyJudge("host");
  const held = new Set<string>();
  for await (const file of readFiles(
    await onDisk(
      folder,
      loose.filter((each) => !tracked.has(each)),
    ),
  ))
    if ((judge(file)?.why ?? "unused") !== "unused") held.add(file.path);
  if (held.size === 0) return unsaved;

  const others = [...tracked, ...unsaved.files].filter((file) => !held.has(file));
  const { read, named } = findNamed([...held], others);
  for await (const { text } of readFiles(
    await onDisk(
      folder,
      others.filter((file) => !/\.md$|(^|\/)\./i.test(file)),
    ),
  ))
    read(text ?? "");
  const stays = (file: string): boolean => held.has(file) && !named.has(file);
  return {
    ...unsaved,
    files: unsaved.files.filter((file) => !stays(file)),
    leftOut: [...unsaved.leftOut, ...unsaved.files.filter(stays)],
  };
}

async function onDisk(folder: string, paths: string[]): Promise<Version> {
  const files = new Map<string, FileEntry>();
  for (const file of paths) {
    const found = await lstat(path.join(folder, file)).catch(() => null);
    if (found?.isFile()) files.set(file, { id: "", size: found.size, isLink: false });
  }
  return { files, read: (some) => Promise.all(some.map((file) => readFile(path.join(folder, file)))) };
}
