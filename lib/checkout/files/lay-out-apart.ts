import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { ok, type Result } from "../../domain/problem";
import { resolveInside } from "../../git/copies/inside";
import { readVersions } from "../../git/folder/read-versions";
import { makeStandIn, openRepository, resolveRevision } from "../../git/folder/repository";
import { writeVersion } from "../../git/folder/write-version";
import { folderVersion } from "../../git/folder-version";
import type { WorkingCopy } from "../../store/home/copy-folders";

/** A copy of a commit, or of the files as they stand, that writes nothing to the owner's folder. Gives the git folders that it borrows. */
export async function layOutApart(
  { folder, commit, signal }: { folder: string; commit: string | null; signal?: AbortSignal },
  copy: WorkingCopy,
): Promise<Result<string[]>> {
  const reading = path.join(copy.root, "reading");
  await rm(copy.folder, { recursive: true, force: true });
  const versions = await readVersions({ folder, base: commit ?? undefined, signal }, reading);
  if (!versions.ok) return versions;
  const { old, now, repository } = versions.value;
  await writeVersion(old ?? now, copy.folder);

  // Submodules are not judged, but the project may not run without them.
  for (const name of now.submodules) {
    const [top, target] = [path.join(folder, name), path.join(copy.folder, name)];
    const isInside = (await resolveInside(folder, name)) && (await resolveInside(copy.folder, name)) === name;
    if (!isInside || existsSync(target) || !existsSync(top)) continue;
    const own = await openRepository(top, path.join(top, ".git"));
    await writeVersion(await folderVersion(top, own, { scratch: path.join(reading, "listing"), signal }), target);
  }
  // Builds and install scripts often ask git where they are.
  if (repository)
    await makeStandIn(copy.folder, repository, old?.commit ?? (await resolveRevision(repository, "HEAD")));
  return ok(repository ? [repository.objects] : []);
}
