import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import { git, gitFrom, gitList, resolveCommit, tryGit } from "../git";
import { commitTree } from "./goal-branch";

/** The edits that turn `from` into `to`, to be made on top of `tip`. */
export type Reversal = { from: string; to: string; tip: string; message: string };
export type MadeReversal = { kind: "made"; commit: string } | { kind: "clash"; files: string[] } | { kind: "lost" };

const plainMerging = ["unspecified", "set", "unset", "text", "binary"];

/** Makes the commit. No branch moves, and the owner's files are not touched. */
export async function makeReversal(folder: string, reversal: Reversal): Promise<MadeReversal> {
  const { from, to, tip, message } = reversal;
  if (!(await resolveCommit(folder, from)) || !(await resolveCommit(folder, to))) return { kind: "lost" };
  const changed = (first: string, second: string): Promise<string[]> =>
    gitList(folder, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", first, second]);
  const since = new Set(await changed(from, tip));
  if (since.size === 0) return { kind: "made", commit: await commitTree(folder, `${to}^{tree}`, tip, message) };

  const left = new Set(await changed(to, tip));
  const shared = (await changed(from, to)).filter((file) => since.has(file) && left.has(file));
  const doubtful = await mergedByOwnRule(folder, shared);
  if (doubtful.length > 0) return { kind: "clash", files: doubtful };
  // As one commit, so that a line which one step added and the next took away cannot clash.
  const picked = await pickOnto(folder, await commitTree(folder, `${to}^{tree}`, from, message), tip);
  if ("files" in picked) return { kind: "clash", ...picked };
  return { kind: "made", commit: await commitTree(folder, picked.tree, tip, message) };
}

/** In a repository of its own that shares the owner's objects alone, so that a git which dies leaves no trace in theirs. */
function pickOnto(folder: string, commit: string, tip: string): Promise<{ tree: string } | { files: string[] }> {
  return withPrivateFolder(async (scratch) => {
    const objects = (await git(folder, ["rev-parse", "--git-path", "objects"])).replace(/\n$/, "");
    const format = `--object-format=${tip.length > 40 ? "sha256" : "sha1"}`;
    const made = await gitFrom(scratch, ["init", "--quiet", "--template=", format]);
    if (made.exitCode !== 0) throw new Error(made.stderr);
    await mkdir(path.join(scratch, ".git/info"));
    await writeFile(path.join(scratch, ".git/info/attributes"), "* -filter -text -working-tree-encoding\n");
    const env = { GIT_OBJECT_DIRECTORY: path.resolve(folder, objects) };
    await git(scratch, ["update-ref", "HEAD", tip], { env });
    await git(scratch, ["read-tree", tip], { env });
    const picked = await tryGit(scratch, ["cherry-pick", "--no-commit", commit], { env });
    if (picked.exitCode === 0) return { tree: (await git(scratch, ["write-tree"], { env })).trim() };
    const unmerged = await git(scratch, ["ls-files", "-z", "--unmerged"], { env });
    const files = new Set([...unmerged.matchAll(/\t([^\0]+)\0/g)].map(([, file = ""]) => file));
    if (files.size === 0) throw new Error(`git cherry-pick: ${picked.stderr.trim()}`);
    return { files: [...files] };
  });
}

/** The newest commit since `base` whose message has this line. */
export async function findMarkedCommit(
  folder: string,
  { base, tip }: { base: string; tip: string },
  line: string,
): Promise<string | null> {
  const found = await tryGit(folder, ["rev-list", "-1", "--fixed-strings", `--grep=${line}`, tip, `^${base}`]);
  return found.stdout.trim() || null;
}

/** A rule such as `merge=union` never reports a clash: it would leave the lines in, and we would say that they had gone. */
async function mergedByOwnRule(folder: string, shared: string[]): Promise<string[]> {
  if (shared.length === 0) return [];
  const answer = await git(folder, ["check-attr", "-z", "--stdin", "merge"], { input: shared.join("\0") });
  // Three fields for each file: its name, the attribute and the value.
  const fields = answer.split("\0");
  return shared.filter((_, index) => !plainMerging.includes(fields[index * 3 + 2] ?? "unspecified"));
}
