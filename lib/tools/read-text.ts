import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { limits } from "../model/limits";
import { resolveInside } from "../workspace/inside";

export type Read = { text: string } | { error: string };

/** Only ordinary files: reading a pipe that a builder made would never end. */
export async function readText(folder: string, file: string): Promise<Read> {
  const found = await stat(path.join(folder, file)).catch(() => null);
  if (!found?.isFile()) return { error: `Error: there is no file ${file}. list_files shows what there is.` };
  if (found.size > limits.fileBytes) return { error: `Error: ${file} is larger than ${limits.fileBytes} bytes.` };
  const bytes = await readFile(path.join(folder, file));
  const text = bytes.toString();
  // Writing back what could not be decoded would damage the file.
  if (bytes.includes(0) || !Buffer.from(text).equals(bytes)) return { error: `Error: ${file} is not UTF-8 text.` };
  return { text };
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
