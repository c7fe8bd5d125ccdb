import { git, ourEmail, tryGit } from "../git";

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

export type FilesOfCommit = { changed: string[]; deleted: string[] };

/** The files that each of these commits changed. */
export async function filesOfCommits(folder: string, commits: string[]): Promise<Map<string, FilesOfCommit>> {
  const files = new Map<string, FilesOfCommit>(commits.map((commit) => [commit, { changed: [], deleted: [] }]));
  const input = commits.map((commit) => `${commit}\n`).join("");
  const listed = input && (await git(folder, ["diff-tree", "--stdin", "-r", "-z", "--name-status"], { input }));
  let current: FilesOfCommit | undefined;
  for (const [, commit, status, name = ""] of listed.matchAll(/(\w{40,64})\0|([A-Z])\0([^\0]+)\0/g)) {
    if (commit) current = files.get(commit);
    else current?.[status === "D" ? "deleted" : "changed"].push(name);
  }
  return files;
}
