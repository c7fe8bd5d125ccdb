import { git, gitList, resolveCommit, tryGit } from "./git";
import { commitTree } from "./goal-branch";
import { createCopy, removeCopy, type WorkingCopy } from "./working-copy";

/** The edits that turn `from` into `to`, to be made on top of `tip`. */
export type Reversal = { from: string; to: string; tip: string; message: string };
export type MadeReversal = { kind: "made"; commit: string } | { kind: "clash"; files: string[] } | { kind: "lost" };

const plainMerging = ["unspecified", "set", "unset", "text", "binary"];

/** Makes the commit in `copy`, which is removed afterwards. No branch moves, and the owner's files are not touched. */
export async function makeReversal(folder: string, copy: WorkingCopy, reversal: Reversal): Promise<MadeReversal> {
  const { from, to, tip, message } = reversal;
  if (!(await resolveCommit(folder, from)) || !(await resolveCommit(folder, to))) return { kind: "lost" };
  // As one commit, so that a line which one step added and the next took away cannot clash.
  const whole = await commitTree(folder, `${to}^{tree}`, from, message);
  try {
    await createCopy(folder, copy, tip);
    const doubtful = await mergedByOwnRule(copy.folder, reversal);
    if (doubtful.length > 0) return { kind: "clash", files: doubtful };
    const picked = await tryGit(copy.folder, ["cherry-pick", "--no-commit", whole]);
    if (picked.exitCode !== 0) {
      const files = await gitList(copy.folder, ["diff", "--name-only", "-z", "--diff-filter=U"]);
      if (files.length === 0) throw new Error(`git cherry-pick: ${picked.stderr.trim()}`);
      return { kind: "clash", files };
    }
    const tree = (await git(copy.folder, ["write-tree"])).trim();
    return { kind: "made", commit: await commitTree(folder, tree, tip, message) };
  } finally {
    await removeCopy(folder, copy);
  }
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
async function mergedByOwnRule(folder: string, { from, to, tip }: Reversal): Promise<string[]> {
  const changed = (first: string, second: string): Promise<string[]> =>
    gitList(folder, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", first, second]);
  const [since, left] = [new Set(await changed(from, tip)), new Set(await changed(to, tip))];
  const shared = (await changed(from, to)).filter((file) => since.has(file) && left.has(file));
  if (shared.length === 0) return [];
  const answer = await git(folder, ["check-attr", "-z", "--stdin", "merge"], { input: shared.join("\0") });
  // Three fields for each file: its name, the attribute and the value.
  const fields = answer.split("\0");
  return shared.filter((_, index) => !plainMerging.includes(fields[index * 3 + 2] ?? "unspecified"));
}
