import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { limits } from "../model/limits";
import { decodeText } from "../words/decode-text";
import { resolveInside } from "../workspace/inside";

export type Read = { text: string } | { error: string };

/** For text that may be written back, so only what is the same after that. */
export async function readText(folder: string, file: string): Promise<Read> {
  const bytes = await readBytes(folder, file);
  if ("error" in bytes) return bytes;
  const text = bytes.toString();
  const isExact = Buffer.from(text).equals(bytes) && (!bytes.includes(0) || decodeText(bytes)?.includes("\0"));
  return isExact ? { text } : { error: `Error: ${file} is not UTF-8 text.` };
}

/** For text that is only looked at, however it was saved. */
export async function readAnyText(folder: string, file: string): Promise<Read> {
  const bytes = await readBytes(folder, file);
  if ("error" in bytes) return bytes;
  const text = decodeText(bytes);
  return text === null ? { error: `Error: ${file} is not text.` } : { text };
}

/** Only ordinary files: reading a pipe that a builder made would never end. */
async function readBytes(folder: string, file: string): Promise<Buffer | { error: string }> {
  const found = await stat(path.join(folder, file)).catch(() => null);
  if (!found?.isFile()) return { error: `Error: there is no file ${file}. list_files shows what there is.` };
  if (found.size > limits.fileBytes) return { error: `Error: ${file} is larger than ${limits.fileBytes / 1e6} MB.` };
  return readFile(path.join(folder, file));
}

/** For a path that nobody has vouched for. Null when it leads out of the folder, or to no text. */
export async function readInside(folder: string, given: string): Promise<string | null> {
  const file = await resolveInside(folder, given);
  return file === null ? null : textOrNull(await readText(folder, file));
}

/** For a listed file. A link would show another file, perhaps a private one, under its own name. */
export async function readUnlessLinked(folder: string, file: string): Promise<string | null> {
  return (await resolveInside(folder, file)) === file ? textOrNull(await readText(folder, file)) : null;
}

function textOrNull(read: Read): string | null {
  return "text" in read ? read.text : null;
}
