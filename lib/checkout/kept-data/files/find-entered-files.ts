import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { isMediaFile } from "../../../domain/file-kinds";
import { mostKeptBytes } from "../../../domain/projects/kept-data";
import { type KeptFile, TooMuchData } from "../kept-data";
import { idsIn } from "../made-up-ids";
import { findChanges, type LeftOverTables } from "../tables/find-changes";
import { type FileParts, isSqlite, withSqlite } from "../tables/sqlite-tables";
import { type DataFile, readParts } from "./data-files";

/** The data files as a copy started with them. `parts` are missing for pictures and the like, and for what is too large. */
export type SeedFiles = Map<string, DataFile & { parts?: FileParts }>;

/** Files that this version had no place for, and what it had none for in each of its SQLite files. */
export type LeftOverFiles = { files: Record<string, KeptFile>; tables: Record<string, LeftOverTables> };

export async function readSeedFiles(listed: Map<string, DataFile>): Promise<SeedFiles> {
  const seeds: SeedFiles = new Map();
  let room = 2 * mostKeptBytes;
  for (const [name, file] of [...listed].sort(([, one], [, other]) => one.size - other.size)) {
    const isRead = !isMediaFile(name) && file.size <= room;
    if (isRead) room -= file.size;
    seeds.set(name, { ...file, parts: isRead ? await readParts(file).catch(() => undefined) : undefined });
  }
  return seeds;
}

export function digestOfSeed(seed: ReturnType<SeedFiles["get"]>): string | null {
  const bytes = seed?.parts?.[""];
  return bytes ? createHash("sha256").update(bytes).digest("hex") : seed ? `${seed.size} bytes` : null;
}

export async function findEnteredFiles(
  seeds: SeedFiles,
  now: Map<string, DataFile>,
  left: LeftOverFiles,
): Promise<Record<string, KeptFile>> {
  const written = [...now].filter(([name, { stamp }]) => stamp !== seeds.get(name)?.stamp);
  if (written.reduce((sum, [, { size }]) => sum + size, 0) > mostKeptBytes) throw new TooMuchData();
  const files = { ...left.files };
  for (const [name, file] of written) {
    const entered = await enteredIn(name, await readParts(file), seeds.get(name), left.tables[name]);
    if (entered) files[name] = entered;
  }
  // An entry may name a sample account by an id that the next copy makes up afresh, so the file of accounts goes along.
  const named = new Set(Object.values(files).flatMap((file) => (file.kind === "json" ? idsIn(file.text) : [])));
  for (const [name, { parts }] of named.size > 0 ? seeds : []) {
    const text = name.endsWith(".json") && now.has(name) && !files[name] && parts?.[""]?.toString();
    if (text && idsIn(text).some((id) => named.has(id))) files[name] = { kind: "json", seed: text, text };
  }
  return files;
}

async function enteredIn(
  name: string,
  parts: FileParts,
  seed: ReturnType<SeedFiles["get"]>,
  left?: LeftOverTables,
): Promise<KeptFile | null> {
  if (isSqlite(parts)) {
    const start = seed?.parts && isSqlite(seed.parts) ? await withSqlite(seed.parts, ({ read }) => read()) : null;
    const { value, bytes } = await withSqlite(parts, ({ read }) => read());
    const tables = findChanges(start?.value ?? {}, value, left);
    return tables && { kind: "sqlite", tables, whole: start ? null : bytes.toString("base64") };
  }
  const [bytes = Buffer.alloc(0), before] = [parts[""], seed?.parts?.[""]];
  if (before?.equals(bytes)) return null;
  if (name.endsWith(".json") && isJson(bytes))
    return { kind: "json", seed: before?.toString() ?? null, text: bytes.toString() };
  if (name.endsWith(".json") && before && isJson(before)) throw new Error(`${name} was only half written.`);
  const encoding = isUtf8(bytes) ? "utf8" : "base64";
  return { kind: "other", seed: digestOfSeed(seed), text: bytes.toString(encoding), encoding };
}

function isJson(bytes: Buffer): boolean {
  try {
    JSON.parse(bytes.toString());
    return true;
  } catch {
    return false;
  }
}
