import { readUnlessLinked } from "../../checkout/files/read-text";
import type { WorkingFiles } from "../../checkout/files/working-files";
import { isPrivateFile } from "../../domain/file-kinds";

const mostCharacters = 6000;

/** The small files that the work names, whole. A small model would sooner guess what is in a file than read it. */
export async function showNamedFiles(files: WorkingFiles, texts: string[]): Promise<Record<string, string>> {
  const words = new Set(texts.flatMap((text) => text.split(/[.,:;!?)"'`]*(?:\s+|$)[("'`]*/)));
  const shown: Record<string, string> = {};
  let room = mostCharacters;
  for (const file of await files.list()) {
    if (!(words.has(file) || texts.includes(file)) || isPrivateFile(file)) continue;
    const text = await readUnlessLinked(files, file);
    if (text === null || text.length > room) continue;
    room -= text.length;
    shown[`What ${file} holds now`] = text.trimEnd();
  }
  return shown;
}
