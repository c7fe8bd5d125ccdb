import { createReadStream, existsSync } from "node:fs";
import { mkdir, rename, stat } from "node:fs/promises";
import path from "node:path";
import { limits } from "../../../domain/goals/limits";
import type { Result } from "../../../domain/problem";
import type { Project } from "../../../domain/projects/project";
import { existingPath } from "../../../git/folder/locate-folder";
import { insertProject, listProjects } from "../../../store/projects/projects";
import { freeFolder } from "../free-folder";
import type { Recording } from "./create-project";
import { type SentZip, withReceivedZip } from "./receive-zip";
import { unpackZip } from "./zip/unpack-zip";

/** The zip file that was named in place of a folder, if one was. */
export async function zipAt(typed: string): Promise<SentZip | null> {
  const file = typed.length <= limits.pathCharacters && existingPath(typed);
  if (!file || !/\.zip$/i.test(file)) return null;
  const stats = await stat(file);
  return stats.isFile() ? { name: path.basename(file), size: stats.size, open: () => createReadStream(file) } : null;
}

/** A project exists only once the zip is unpacked whole. The very same zip gives its project back, so that a run can resume. */
export function recordZip(sent: SentZip, record: Recording): Promise<Result<Project>> {
  return withReceivedZip(sent, async ({ file, sha256, scratch }) => {
    const findEarlier = async (): Promise<Project | undefined> =>
      (await listProjects()).find(
        ({ source, folder }) => source.kind === "zip" && source.sha256 === sha256 && existsSync(folder),
      );
    const earlier = await findEarlier();
    if (earlier) return record(async () => earlier);
    const unpacked = await unpackZip(file, scratch);
    if (!unpacked.ok) return unpacked;

    const insert = async (): Promise<Project> => {
      const name = projectName(sent.name);
      const folder = await freeFolder(name);
      const source = { kind: "zip", file: sent.name.slice(0, limits.addressCharacters), sha256 } as const;
      const project = await insertProject({ name, folder, source });
      await mkdir(path.dirname(folder), { recursive: true });
      await rename(unpacked.value, folder);
      return project;
    };
    return record(async () => (await findEarlier()) ?? insert());
  });
}

/** Without what a browser and GitHub add, as in `shop-main (1).zip`. */
function projectName(file: string): string {
  const bare = file.replace(/(-main|-master)?( ?\(\d+\))?\.zip$/i, "").replace(/[\s\p{Cc}]+/gu, " ");
  return (
    bare
      .slice(0, limits.nameCharacters)
      .replace(/\p{Cs}/u, "")
      .trim() || "My app"
  );
}
