import { limits } from "../../domain/goals/limits";
import { decodeExactly } from "../../git/copies/text-encoding";
import { decodeText } from "../../wording/decode-text";
import type { ReadableFiles } from "./working-files";

export type TextOrError = { text: string } | { error: string };

/** For text that may be written back, so only what is the same after that. */
export async function readText(files: ReadableFiles, file: string): Promise<TextOrError> {
  const bytes = await readBytes(files, file);
  if ("error" in bytes) return bytes;
  const text = bytes.toString();
  const isExact = Buffer.from(text).equals(bytes) && (!bytes.includes(0) || decodeText(bytes)?.includes("\0"));
  return isExact ? { text } : { error: `Error: ${file} is not UTF-8 text.` };
}

/** For text that is only looked at, however it was saved. */
export async function readAnyText(files: ReadableFiles, file: string): Promise<TextOrError> {
  const bytes = await readBytes(files, file);
  if ("error" in bytes) return bytes;
  const loose = decodeText(bytes);
  const text = loose === null || bytes.includes(0) ? loose : (decodeExactly(file, bytes)?.text ?? loose);
  return text === null ? { error: `Error: ${file} is not text.` } : { text };
}

/** For text that is written back with `savedLike`. */
export async function readEditable(files: ReadableFiles, file: string): Promise<TextOrError> {
  const bytes = await readBytes(files, file);
  if ("error" in bytes) return bytes;
  const exact = decodeExactly(file, bytes);
  // A zero byte belongs to UTF-16 or to no text at all, unless a lenient reading keeps it too.
  const isText = exact && (!exact.text.includes("\0") || decodeText(bytes)?.includes("\0"));
  return isText
    ? { text: exact.text }
    : { error: `Error: ${file} is not text in one encoding, so it cannot be edited.` };
}

/** Null when there is no such file, or it is too large to be text of ours. */
export async function bytesOrNull(files: ReadableFiles, file: string): Promise<Buffer | null> {
  const bytes = await readBytes(files, file);
  return "error" in bytes ? null : bytes;
}

/** Only ordinary files: reading a pipe that a builder made would never end. */
async function readBytes(files: ReadableFiles, file: string): Promise<Buffer | { error: string }> {
  const found = await files.stat(file);
  if (found.kind !== "file") return { error: `Error: there is no file ${file}. list_files shows what there is.` };
  if (found.size > limits.fileBytes) return { error: `Error: ${file} is larger than ${limits.fileBytes / 1e6} MB.` };
  return files.read(file);
}

/** For a path that nobody has vouched for. Null when it leads out of the folder, or to no text. */
export async function readInside(files: ReadableFiles, given: string): Promise<string | null> {
  const file = await files.resolve(given);
  return file === null ? null : textOrNull(await readEditable(files, file));
}

/** For a listed file. A link would show another file, perhaps a private one, under its own name. */
export async function readUnlessLinked(files: ReadableFiles, file: string): Promise<string | null> {
  return (await files.resolve(file)) === file ? textOrNull(await readEditable(files, file)) : null;
}

function textOrNull(read: TextOrError): string | null {
  return "text" in read ? read.text : null;
}
