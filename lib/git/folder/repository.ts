import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import path from "node:path";
import type { TrustedResult } from "../../sandbox/run-trusted";
import { askGitFrom } from "../git";

/** A repository that is only ever read. `top` is its working folder. */
export type FoundRepository = { top: string; gitFolder: string; objects: string; hash: "sha1" | "sha256" };

// A partial clone fetches what it lacks, which writes to it and runs whatever its settings name.
const offline = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };

/** Only for commands that run no filter and write nothing. */
export function askGit(
  { top, gitFolder }: Pick<FoundRepository, "top" | "gitFolder">,
  args: string[],
  cwd = top,
): Promise<TrustedResult> {
  const env = { ...offline, GIT_LITERAL_PATHSPECS: undefined };
  return askGitFrom(cwd, ["--git-dir", gitFolder, "--work-tree", top, ...args], env);
}

/** The repository that keeps this folder. Null when there is none, or the one above ignores it. */
export async function findRepository(folder: string): Promise<FoundRepository | null> {
  let top = folder;
  while (!existsSync(path.join(top, ".git"))) {
    if (top === path.dirname(top)) return null;
    top = path.dirname(top);
  }
  const repository = await openRepository(top, path.join(top, ".git"));
  if (!repository || top === folder) return repository;
  const ignored = await askGit(repository, ["check-ignore", "--quiet", `./${path.relative(top, folder)}`]);
  return ignored.exitCode === 0 ? null : repository;
}

export async function openRepository(top: string, gitFolder: string): Promise<FoundRepository | null> {
  const questions = ["rev-parse", "--show-object-format", "--absolute-git-dir", "--git-path", "objects"];
  const { exitCode, stdout } = await askGit({ top, gitFolder }, questions);
  const [hash, found, objects] = stdout.split("\n");
  if (exitCode !== 0 || !found || !objects) return null;
  return {
    top,
    gitFolder: found,
    objects: await realpath(path.resolve(top, objects)),
    hash: hash === "sha256" ? hash : "sha1",
  };
}

/** The id of what a revision names. Null when it names nothing. */
export async function resolveRevision(repository: FoundRepository, revision: string): Promise<string | null> {
  if (revision.startsWith("-") || revision.includes("\0")) return null;
  const { exitCode, stdout } = await askGit(repository, ["rev-parse", "--verify", "--quiet", revision]);
  return exitCode === 0 && /^\w+\n$/.test(stdout) ? stdout.trim() : null;
}

/**
 * Makes `folder` a repository of ours. It can read the objects of `lender`, and has none of its settings. With `head`
 * it looks like a shallow clone of that commit.
 */
export async function makeStandIn(
  folder: string,
  lender?: FoundRepository | null,
  head?: string | null,
): Promise<void> {
  const inGit = (file: string): string => path.join(folder, ".git", file);
  for (const part of ["objects/info", "refs"]) await mkdir(inGit(part), { recursive: true });
  await writeFile(inGit("HEAD"), `${head ?? "ref: refs/heads/main"}\n`);
  if (head) await writeFile(inGit("shallow"), `${head}\n`);
  if (lender) await writeFile(inGit("objects/info/alternates"), `${lender.objects}\n`);
  if (lender?.hash === "sha256")
    await writeFile(inGit("config"), "[core]\nrepositoryformatversion=1\n[extensions]\nobjectformat=sha256\n");
}
