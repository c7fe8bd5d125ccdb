import { lstat } from "node:fs/promises";
import path from "node:path";
import { isPrivateFile, isTestFile } from "../model/file-kinds";
import type { TrustedResult } from "../sandbox/run-trusted";
import { withPrivateFolder } from "../sandbox/with-private-folder";
import { git, tryGit } from "./git";
import { commitTree } from "./goal-branch";

/** `isReversal`: a private file that it adds is one that was tracked before, and the owner's own is still the real one. */
export type Advance = { base: string; head: string; isReversal?: boolean };

/** Lines for `update-index --index-info`, where mode 0 removes the entry. */
type Spared = { before: string; after: string };

/**
 * Moves the branch that `folder` shows from `base` to `head`. A private file that stops being tracked, or is tracked
 * again, changes in git alone: on disk it is never touched, not even for a moment.
 */
export async function advanceSparingPrivateFiles(folder: string, advance: Advance): Promise<TrustedResult> {
  const { base, head } = advance;
  const spared = await listSpared(folder, advance);
  if (spared.length === 0) return fastForward(folder, head);

  // Git moves the files to a stand-in that leaves those alone. After a crash here, the rest lands as a change of its own.
  const entries = spared.map(({ before }) => before);
  const standIn = await commitTree(folder, await treeWith(folder, head, entries), base, "Add the checked work\n");
  const moved = await fastForward(folder, standIn);
  if (moved.exitCode !== 0) return moved;
  await git(folder, setEntries, { input: spared.map(({ after }) => after).join("") });
  return tryGit(folder, ["update-ref", "HEAD", head, standIn]);
}

const setEntries = ["update-index", "-z", "--index-info"];

function fastForward(folder: string, commit: string): Promise<TrustedResult> {
  return tryGit(folder, ["merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", commit]);
}

async function listSpared(folder: string, { base, head, isReversal }: Advance): Promise<Spared[]> {
  const filter = `--diff-filter=${isReversal ? "AD" : "D"}`;
  const raw = await git(folder, ["diff-tree", "-r", "-z", "--no-renames", filter, base, head]);
  const spared: Spared[] = [];
  for (const [, oldMode, mode, oldBlob, blob, file = ""] of raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)) {
    if (!isPrivateFile(file) || isTestFile(file) || !(await lstat(path.join(folder, file)).catch(() => null))) continue;
    spared.push({ before: `${oldMode} ${oldBlob}\t${file}\0`, after: `${mode} ${blob}\t${file}\0` });
  }
  return spared;
}

function treeWith(folder: string, commit: string, entries: string[]): Promise<string> {
  return withPrivateFolder(async (scratch) => {
    const env = { GIT_INDEX_FILE: path.join(scratch, "index") };
    await git(folder, ["read-tree", commit], { env });
    await git(folder, setEntries, { env, input: entries.join("") });
    return (await git(folder, ["write-tree"], { env })).trim();
  });
}
