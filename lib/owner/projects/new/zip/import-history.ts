import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { git, gitFrom, resolveCommit, tryGit } from "../../../../git/git";
import { commitFiles, listUnsavedChanges } from "../../../../git/unsaved-changes";

/**
 * Gives `folder` a new repository of ours, with its files as the newest commit. `packed` holds the commits that came in
 * the zip, if any did. They are fetched, as from a stranger's server, so git checks each one; if it objects, the history
 * starts afresh.
 */
export async function importHistory(folder: string, packed: string | null): Promise<void> {
  const start = async (): Promise<void> => {
    await rm(path.join(folder, ".git"), { recursive: true, force: true });
    await gitFrom(folder, ["init", "--quiet", "--initial-branch=main"]);
  };
  await start();
  const isKept = packed !== null && (await fetchHistory(folder, packed));
  if (packed !== null && !isKept) await start();

  const { files } = await listUnsavedChanges(folder);
  if (isKept && files.length === 0) return;
  const message = isKept ? "Save the version in the zip file" : "Save the first version";
  const saved = await commitFiles(folder, files, message, "We could not save it.");
  if (!saved.ok) throw new Error(saved.problem.details ?? saved.problem.cause);
}

async function fetchHistory(folder: string, packed: string): Promise<boolean> {
  for (const part of ["objects", "refs"]) await mkdir(path.join(packed, ".git", part), { recursive: true });
  const head = await resolveCommit(packed, "HEAD");
  if (!head) return false;
  const branch = (await tryGit(packed, ["symbolic-ref", "--quiet", "HEAD"])).stdout.trim();
  const fetch = ["-c", "fetch.fsckObjects=true", "fetch", "--quiet", "--update-head-ok", "--update-shallow"];
  const refs = ["HEAD", "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"];
  const env = { GIT_ALLOW_PROTOCOL: "file" };
  if ((await tryGit(folder, [...fetch, path.join(packed, ".git"), ...refs], { env })).exitCode !== 0) return false;
  if (branch.startsWith("refs/heads/")) await git(folder, ["symbolic-ref", "HEAD", branch]);
  else await git(folder, ["update-ref", "--no-deref", "HEAD", head]);
  return (await tryGit(folder, ["read-tree", "HEAD"])).exitCode === 0;
}
