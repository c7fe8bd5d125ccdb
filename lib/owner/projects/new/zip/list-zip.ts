import { isUtf8 } from "node:buffer";
import path from "node:path";
import { type Entry, getFileNameLowLevel, type ZipFile } from "yauzl";
import { installedFolderOf } from "../../../../domain/file-kinds";
import { limits } from "../../../../domain/goals/limits";
import { ok, type Result } from "../../../../domain/problem";
import { zipRefusals } from "../../../../wording/projects/zip-refusals";

/** A file or link to unpack, and where it goes. */
export type Member = { file: string; entry: Entry; kind: "file" | "program" | "link" };
export type ZipListing = { app: Member[]; history: Member[] };

const litter = /(^|\/)(__MACOSX\/|\.pythonlibs\/|(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)$)/i;
const replitCaches = /^\.(cache|local|upm)\//;
/** Each spelling that some disk takes for `.git`, once unseen marks are gone. */
const gitName = /(^|\/)(\.git|git~1)[. ]*(\/|$)/i;
/** Commits and their names. Never settings, hooks, or a pointer to another repository. */
const historyFile =
  /^\.git\/(HEAD|packed-refs|shallow|refs\/(heads|tags)\/.+|objects\/([\da-f]{2}\/[\da-f]+|pack\/[\w-]+\.(pack|idx)))$/;
const utf8Flag = 0x800;

/** Judges a zip by its list of contents, so that most refusals come before anything is written. */
export async function listZip(zip: ZipFile): Promise<Result<ZipListing>> {
  if (zip.entryCount > limits.zipEntries) return zipRefusals.tooManyFiles(limits.zipEntries);
  const found = new Map<string, Member>();
  for await (const entry of zip.eachEntry()) {
    const file = nameOf(entry);
    if (/^(\/.|[a-z]:\/|\.\.(\/|$))/i.test(file)) return zipRefusals.leadsOut(file);
    const kind = kindOf(entry, file);
    if (kind && !litter.test(file) && !installedFolderOf(`${file}/`)) found.set(file, { file, entry, kind });
  }

  const members = unwrapped([...found.values()]);
  const isReplit = members.some(({ file }) => file === ".replit");
  const app = members.filter(
    ({ file }) => !gitName.test(file.replace(/\p{Cf}/gu, "")) && !(isReplit && replitCaches.test(file)),
  );
  const history = members.filter(({ file, kind }) => kind !== "link" && historyFile.test(file));
  const entries = [...app, ...history].map(({ entry }) => entry);
  if (app.length === 0) return zipRefusals.empty;
  if (app.length > limits.projectFiles) return zipRefusals.tooManyFiles(limits.projectFiles);
  if (entries.some((entry) => entry.isEncrypted())) return zipRefusals.encrypted;
  if (entries.some((entry) => !entry.canDecodeFileData())) return zipRefusals.unknownMethod;
  // yauzl stops a file that turns out larger than it says.
  const bytes = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  return bytes > limits.zipUnpackedBytes ? zipRefusals.tooLargeUnpacked : ok({ app, history });
}

/** A Mac writes UTF-8 without saying so, and writes an accent apart from its letter, unlike the code that names the file. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = isUtf8(fileNameRaw) ? utf8Flag : generalPurposeBitFlag;
  return path.posix.normalize(getFileNameLowLevel(flags, fileNameRaw, extraFields, false)).normalize("NFC");
}

/** Null for a folder, which its files will bring. */
function kindOf({ externalFileAttributes }: Entry, file: string): Member["kind"] | null {
  const mode = externalFileAttributes >>> 16;
  const type = mode & 0o170000;
  const isDosFolder = (externalFileAttributes & 0x10) !== 0;
  if (file.endsWith("/") || file === "." || type === 0o040000 || isDosFolder) return null;
  return type === 0o120000 ? "link" : mode & 0o100 ? "program" : "file";
}

/** Without the folders that only wrap the app. */
function unwrapped(members: Member[]): Member[] {
  const wrapper = /^[^/]+\//.exec(members[0]?.file ?? "")?.[0];
  if (!wrapper || gitName.test(wrapper) || !members.every(({ file }) => file.startsWith(wrapper))) return members;
  return unwrapped(members.map((member) => ({ ...member, file: member.file.slice(wrapper.length) })));
}
