import { git, ourEmail, tryGit } from "./git";

/** A commit of ours that took `good..bad` out again. */
export type Rollback = { commit: string; good: string; bad: string };

export function rollbackMessage({ good, bad }: Omit<Rollback, "commit">): string {
  return `Revert the release of ${bad.slice(0, 7)}\n\nThis reverts commits ${good}..${bad}.\n`;
}

/** The line by which a commit of ours says that it brings back one that a rollback took out. */
export function restoredMark(commit: string): string {
  return `Wheelhouse-Restored: ${commit}`;
}

/** From git alone, and however old, newest first. `restored` are the commits that were brought back, and `restoring` did it. */
export async function readRollbacks(
  folder: string,
  tip: string,
): Promise<{ rollbacks: Rollback[]; restored: Set<string>; restoring: Set<string> }> {
  const wanted = [
    "--no-merges",
    `--author=${ourEmail}`,
    "--grep=^This reverts commits ",
    `--grep=^${restoredMark("")}`,
  ];
  const plain = ["--no-show-signature", "--no-use-mailmap", "--basic-regexp", "--date-order", "-z", "--format=%H%n%b"];
  const { stdout } = await tryGit(folder, ["log", ...plain, ...wanted, tip, "--"]);
  const found = { rollbacks: [] as Rollback[], restored: new Set<string>(), restoring: new Set<string>() };
  for (const entry of stdout.split("\0")) {
    const [commit = ""] = entry.split("\n");
    const [, good, bad] = /^This reverts commits (\w+)\.\.(\w+)\.$/m.exec(entry) ?? [];
    if (good && bad) found.rollbacks.push({ commit, good, bad });
    for (const [, restored = ""] of entry.matchAll(new RegExp(`^${restoredMark("(\\w+)")}$`, "gm"))) {
      found.restored.add(restored);
      found.restoring.add(commit);
    }
  }
  return found;
}

/** The files that each of these commits changed. */
export async function filesOfCommits(folder: string, commits: string[]): Promise<Map<string, string[]>> {
  const files = new Map<string, string[]>(commits.map((commit) => [commit, []]));
  const input = commits.map((commit) => `${commit}\n`).join("");
  const listed = input && (await git(folder, ["diff-tree", "--stdin", "-r", "-z", "--name-only"], { input }));
  let current: string[] = [];
  for (const name of listed.split("\0").filter(Boolean)) {
    if (files.has(name)) current = files.get(name) ?? [];
    else current.push(name);
  }
  return files;
}
