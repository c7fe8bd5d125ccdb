import { lstat } from "node:fs/promises";
import path from "node:path";
import { placeFile, resolveInside } from "../../../git/copies/inside";
import type { KeptFile } from "../kept-data";
import type { Renamer } from "../made-up-ids";
import { mergeJson } from "../merge-json";
import { dataNotes } from "../notes";
import { carryTables } from "../tables/carry-tables";
import { isSqlite, withSqlite } from "../tables/sqlite-tables";
import { type DataFolders, placeOfName } from "./data-files";
import { digestOfSeed, type LeftOverFiles, type SeedFiles } from "./find-entered-files";

export type CarriedFiles = { notes: string[]; left: LeftOverFiles };

/** Lays the owner's files over this version's. The app must not be running. */
export async function carryFiles(
  kept: Record<string, KeptFile>,
  folders: DataFolders,
  seeds: SeedFiles,
  renamer: Renamer,
): Promise<CarriedFiles> {
  const carried: CarriedFiles = { notes: [], left: { files: {}, tables: {} } };

  /** The bytes to write, or why there are none. */
  const contentOf = async (name: string, file: KeptFile): Promise<Buffer | ((file: string) => string)> => {
    const seed = seeds.get(name);
    if (file.kind === "sqlite") {
      if (!seed?.parts || !isSqlite(seed.parts))
        return seed?.size ? dataNotes.ownFile : file.whole ? Buffer.from(file.whole, "base64") : dataNotes.unusedFile;
      const { value, bytes } = await withSqlite(seed.parts, (store) => carryTables(store, file.tables, renamer));
      carried.notes.push(...value.notes);
      carried.left.tables[name] = value.left;
      return bytes;
    }
    if (file.kind === "other") {
      const isFree = !seed || digestOfSeed(seed) === file.seed || (seed.size === 0 && file.seed === null);
      return isFree ? Buffer.from(file.text, file.encoding) : dataNotes.ownFile;
    }
    const text = renamer.inText(file.text);
    const merged = seed?.size ? mergeJson(file.seed, text, seed.parts?.[""]?.toString() ?? "") : text;
    return merged === null ? dataNotes.otherForm : Buffer.from(merged);
  };

  // Databases first: other files may be named after their rows.
  const inOrder = Object.entries(kept).sort(
    ([, one], [, other]) => Number(other.kind === "sqlite") - Number(one.kind === "sqlite"),
  );
  for (const [oldName, file] of inOrder) {
    const name = renamer.inText(oldName);
    const place = placeOfName(folders, name);
    if (!place) continue;
    const content =
      seeds.has(name) || (await isVacant(place.folder, place.file)) ? await contentOf(name, file) : dataNotes.ownFile;
    if (typeof content === "function") {
      carried.notes.push(content(place.file));
      carried.left.files[name] = file;
    } else await writeParts(place, { "": content });
  }
  return carried;
}

/** Undoes `carryFiles`, and whatever the app then did to its data files. */
export async function putSeedsBack(written: string[], folders: DataFolders, seeds: SeedFiles): Promise<void> {
  for (const name of written) {
    const [place, seed] = [placeOfName(folders, name), seeds.get(name)];
    if (place && (!seed || seed.parts)) await writeParts(place, seed?.parts ?? {});
  }
}

async function writeParts(
  { folder, file }: { folder: string; file: string },
  parts: Record<string, Buffer>,
): Promise<void> {
  for (const ending of ["", "-wal", "-shm", "-journal"]) await placeFile(folder, file + ending, parts[ending] ?? null);
}

/** Nothing of this version's is there, nor on the way there where a folder is needed. */
async function isVacant(folder: string, file: string): Promise<boolean> {
  const isMissing = await lstat(path.join(folder, file)).then(
    () => false,
    ({ code }) => code === "ENOENT",
  );
  return isMissing && (await resolveInside(folder, file).catch(() => null)) === file;
}
