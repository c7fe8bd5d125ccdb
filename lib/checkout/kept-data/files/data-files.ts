import { constants } from "node:fs";
import { open, realpath } from "node:fs/promises";
import path from "node:path";
import { isMediaFile, isPackageList, isPrivateFile } from "../../../domain/file-kinds";
import { listFiles } from "../../app/saved-files";
import type { FileParts } from "../tables/sqlite-tables";

/** The real paths of the folders that an app can write to. A data file's name begins with one of these keys. */
export type DataFolders = Record<"app" | "home" | "tmp", string>;

/** `endings` are those of its `FileParts`. */
export type DataFile = { path: string; size: number; stamp: string; endings: string[] };

const code =
  /\.([cm]?[jt]sx?|py[cod]?|rb|php|go|sh|vue|svelte|astro|html?|s?css|wasm|node|so|map|sql|prisma|lock|log|pid|tmp|tsbuildinfo)$/i;
const settings = /(^|\/)(\.[^/]*|[jt]sconfig[^/]*|[^/]*\.config\.[^/]*|[^/]*manifest\.json)$/i;
const toolFolder =
  /(^|\/)(\.(?!data\/)[^/]*|[^/]*cache[^/]*|dist|build|out|coverage|logs?|venv|site-packages|tsx-\d+)\//i;
const database = /\.(db3?|sqlite3?)$/i;
const dataEnding = /\.(json|jsonl|ndjson|csv|tsv|txt|md|xml|ya?ml|dat|pkl|pickle|xlsx?|docx?|pptx?|zip)$/i;
const dataFolder = /(^|\/)(\.?data|db|uploads?|storage|media|files|attachments)\//i;

/** By its name: what an app stores, and neither code, a setting, a cache nor the output of a build. */
export function holdsData(file: string): boolean {
  // A built server often keeps its database beside itself.
  if (database.test(file)) return !/cache/i.test(file);
  const name = path.basename(file);
  if (code.test(file) || settings.test(file) || toolFolder.test(file) || isPackageList(file)) return false;
  return (
    (dataEnding.test(file) || isMediaFile(file) || dataFolder.test(file)) &&
    !isPrivateFile(name) &&
    !/-(wal|shm|journal)$/.test(name)
  );
}

export async function listDataFiles(folders: DataFolders): Promise<Map<string, DataFile>> {
  const found = new Map<string, DataFile>();
  for (const [place, folder] of Object.entries(folders)) {
    const all = await listFiles([folder]);
    for (const [file, { stats }] of [...all].sort(([one], [other]) => (one < other ? -1 : 1))) {
      const name = path.relative(folder, file);
      if (!stats.isFile() || !holdsData(name)) continue;
      const endings = ["", "-wal", "-journal"].filter((ending) => all.get(file + ending)?.stats.isFile());
      const stamp = endings.map((ending) => all.get(file + ending)?.stamp).join();
      const size = endings.reduce((sum, ending) => sum + (all.get(file + ending)?.stats.size ?? 0), 0);
      found.set(`${place}/${name}`, { path: file, size, stamp, endings });
    }
  }
  return found;
}

/** The app is running, and could put a link or a pipe in the place of what was listed. */
export async function readParts({ path: file, endings }: DataFile): Promise<FileParts> {
  const parts: FileParts = {};
  for (const ending of endings) {
    const handle = await open(file + ending, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const opened = process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : file + ending;
      if (!(await handle.stat()).isFile() || (await realpath(opened)) !== file + ending)
        throw new Error(`${file} moved as it was read.`);
      parts[ending] = await handle.readFile();
    } finally {
      await handle.close();
    }
  }
  return parts;
}

/** The folder and the path in it. Null for a name that `listDataFiles` would never give. */
export function placeOfName(folders: DataFolders, name: string): { folder: string; file: string } | null {
  const [, place, file = ""] = /^(app|home|tmp)\/(.+)$/s.exec(name) ?? [];
  const isPlain = holdsData(file) && !/(^|\/)(\.\.?|\.git|node_modules)(\/|$)/i.test(file);
  return place && isPlain ? { folder: folders[place as keyof DataFolders], file } : null;
}
