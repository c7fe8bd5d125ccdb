import path from "node:path";
import { fail, ok, type Result } from "../../domain/problem";
import { type FolderVersion, folderVersion } from "../folder-version";
import { type PastVersion, pastVersion } from "./past-version";
import { type FoundRepository, findRepository } from "./repository";

/** `old` is null in a check-up. */
export type Versions = { old: PastVersion | null; now: FolderVersion; repository: FoundRepository | null };

export async function readVersions(
  { folder, base, signal }: { folder: string; base?: string; signal?: AbortSignal },
  root: string,
): Promise<Result<Versions>> {
  const repository = await findRepository(folder);
  if (base !== undefined && !repository) {
    return fail("This folder has no saved versions to compare with.", "Check the whole folder instead.", {
      details: "It is not in a git repository, or the repository above ignores it.",
    });
  }
  const past =
    repository && base !== undefined ? await pastVersion(folder, repository, base, path.join(root, "past")) : ok(null);
  if (!past.ok) return past;
  const now = await folderVersion(folder, repository, { scratch: path.join(root, "listing"), signal });
  const sparse = new Set(now.sparse);
  const old = past.value && {
    ...past.value,
    files: new Map([...past.value.files].filter(([file]) => !sparse.has(file))),
  };
  return ok({ old, now, repository });
}
