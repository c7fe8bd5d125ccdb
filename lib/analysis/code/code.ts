import path from "node:path";
import { installedFolderOf, isPackageList } from "../../domain/file-kinds";
import type { LeftOut } from "../../domain/gates/verdict";
import { limits } from "../../domain/goals/limits";
import type { FileEntry, Version } from "../../git/version";
import { decodeText } from "../../wording/decode-text";
import { languageOf } from "./languages";
import { type SourceFile, sourceFile } from "./source-file";

/** One version of a project, read no further than the gates ask. Each file is read and parsed once. */
export type Code = {
  /** All but installed packages and what tools make. */
  files: ReadonlyMap<string, FileEntry>;
  /** Paths that it does not have are passed over, and so are links within the project: their targets count. */
  open: (paths: string[]) => Promise<{ files: SourceFile[]; leftOut: LeftOut[] }>;
  /** Null when there is no such file, or it cannot be read as text. */
  file: (path: string) => Promise<SourceFile | null>;
};

type Opened = SourceFile | LeftOut | null;

export function codeOf(version: Version): Code {
  const files = new Map([...version.files].filter(([file]) => !installedFolderOf(file)));
  const opened = new Map<string, Opened>();

  const open: Code["open"] = async (paths) => {
    const unread = [...new Set(paths)].filter((file) => files.has(file) && !opened.has(file));
    const fitting = unread.filter((file) => (files.get(file)?.size ?? 0) <= sizeLimit(file));
    const contents = fitting.length > 0 ? await version.read(fitting) : [];
    const bytes = new Map(fitting.map((file, index) => [file, contents[index]]));
    for (const file of unread)
      if (!opened.has(file)) opened.set(file, interpret(file, files.get(file), bytes.get(file)));
    const all = paths.flatMap((file) => opened.get(file) ?? []);
    return { files: all.filter((each) => "text" in each), leftOut: all.filter((each) => "reason" in each) };
  };
  return { files, open, file: async (file) => (await open([file])).files[0] ?? null };
}

function sizeLimit(file: string): number {
  return isPackageList(file) ? limits.packageListBytes : limits.fileBytes;
}

const textName = /\.(json|ya?ml|toml|txt|md|mdc|sql|rules|ini|cfg|sh|css)$|(^|\/)\.env/i;
const mediaName =
  /\.(png|jpe?g|gif|webp|avif|ico|pdf|woff2?|[ot]tf|mp[34]|mov|webm|wav|ogg|zip|gz|wasm|ai|eps|psd|sketch|fig|tiff?|bmp|heic)$/i;

function interpret(file: string, entry: FileEntry | undefined, bytes: Buffer | undefined): Opened {
  if (entry?.unreadable) return { file, reason: "unreadable" };
  if (!entry || !bytes) return { file, reason: mediaName.test(file) ? "not-text" : "too-large" };
  if (entry.isLink) return leadsOut(file, bytes.toString()) ? { file, reason: "link" } : null;
  const text = mediaName.test(file) && bytes.includes(0) ? null : decodeText(bytes);
  if (text !== null) return sourceFile(file, entry.id, text);
  return { file, reason: languageOf(file) || textName.test(file) ? "garbled" : "not-text" };
}

function leadsOut(link: string, target: string): boolean {
  return path.posix.isAbsolute(target) || /^\.\.(\/|$)/.test(path.posix.join(path.posix.dirname(link), target));
}
