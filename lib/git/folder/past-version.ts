import { writeFile } from "node:fs/promises";
import path from "node:path";
import { inBatches } from "../../domain/in-batches";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { gitList } from "../git";
import { gitVersion } from "../version";
import { type FoundRepository, makeStandIn, resolveRevision } from "./repository";
import type { CopyableVersion } from "./write-version";

export type PastVersion = CopyableVersion & { commit: string };

const filesAtOnce = 200;

/** `folder` as `revision` has it: with no files, if it was not there yet. `scratch` must last as long as the version. */
export async function pastVersion(
  folder: string,
  repository: FoundRepository,
  revision: string,
  scratch: string,
): Promise<Result<PastVersion>> {
  const named = await resolveRevision(repository, revision);
  const commit = named && (await resolveRevision(repository, `${named}^{commit}`));
  if (!commit) {
    return fail(`There is no saved version named ${quoted(revision)}.`, "Check the name, and try again.", {
      details: "It must name a commit in this repository. A shallow clone may need `git fetch --unshallow`.",
    });
  }
  const prefix = path.relative(repository.top, folder);
  const tree = prefix ? await resolveRevision(repository, `${commit}:${prefix}`) : commit;
  if (!tree) return ok({ commit, files: new Map(), read: async () => [], copyFiles: async () => {} });

  await makeStandIn(scratch, repository);
  const [version, entries] = await Promise.all([
    gitVersion(scratch, tree),
    gitList(scratch, ["ls-tree", "-r", "-z", tree]),
  ]).catch(() => []);
  if (!version || version.files.size !== entries?.filter((entry) => /^\d+ blob /.test(entry)).length) {
    return fail(`Part of the version ${quoted(revision)} is not on this computer.`, "Fetch all of it, and try again.", {
      details: "Objects are missing, as in a partial clone. Wheelhouse does not fetch them.",
    });
  }
  const programs = new Set(
    entries.filter((entry) => entry.startsWith("100755")).map((entry) => entry.slice(entry.indexOf("\t") + 1)),
  );
  const copyFiles: CopyableVersion["copyFiles"] = async (paths, target) => {
    for (const batch of inBatches(paths, filesAtOnce)) {
      for (const [index, bytes] of (await version.read(batch)).entries()) {
        const file = batch[index] ?? "";
        await writeFile(path.join(target, file), bytes, { mode: programs.has(file) ? 0o755 : 0o644 });
      }
    }
  };
  return ok({ ...version, commit, copyFiles });
}
