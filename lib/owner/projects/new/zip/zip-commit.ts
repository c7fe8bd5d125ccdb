import { open } from "node:fs/promises";
import path from "node:path";
import type { Readable } from "node:stream";
import { listDifferences } from "../../../../git/change/differences";
import { git } from "../../../../git/git";
import { withPrivateFolder } from "../../../../sandbox/with-private-folder";

/** A zip of the files that a commit added or changed, as it left them. */
export function zipCommit(folder: string, commit: string): Promise<Readable> {
  return withPrivateFolder(async (scratch) => {
    const [env, zip] = [{ GIT_INDEX_FILE: path.join(scratch, "index") }, path.join(scratch, "files.zip")];
    const changed = await listDifferences(folder, ["diff-tree", `${commit}^`, commit]);
    const input = changed.map(({ entry }) => entry).join("");
    await git(folder, ["update-index", "-z", "--index-info"], { env, input });
    const tree = (await git(folder, ["write-tree"], { env })).trim();
    await git(folder, ["archive", "--format=zip", `--output=${zip}`, tree]);
    // An open file can still be read once its folder is gone.
    return (await open(zip)).createReadStream();
  });
}
