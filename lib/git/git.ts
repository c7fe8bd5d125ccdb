import path from "node:path";
import { generatedPatterns } from "../domain/file-kinds";
import { findGit } from "../sandbox/programs/find-git";
import { type OftenOptions, type OftenResult, runOften } from "../sandbox/run-often";
import { runTrusted, type TrustedOptions, type TrustedResult, withoutOwnSettings } from "../sandbox/run-trusted";
import { findMissingFilters, type MissingFilter, switchedOff } from "./missing-filters";

// Given per call, so that the owner's own git settings are never touched and never needed.
const settings = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "commit.gpgSign=false",
  "core.quotePath=false",
  "gc.auto=0",
  "maintenance.auto=false",
  "submodule.recurse=false",
  "rerere.enabled=false",
  "worktree.useRelativePaths=false",
].flatMap((setting) => ["-c", setting]);

export const ourEmail = "wheelhouse@localhost";

const environment: Record<string, string | undefined> = {
  GIT_AUTHOR_NAME: "Wheelhouse",
  GIT_AUTHOR_EMAIL: ourEmail,
  GIT_COMMITTER_NAME: "Wheelhouse",
  GIT_COMMITTER_EMAIL: ourEmail,
  GIT_LITERAL_PATHSPECS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C",
  // These are set when Wheelhouse is itself run from a git hook.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

/** Git in `folder`, where failing is a fault. */
export async function git(folder: string, args: string[], options?: TrustedOptions): Promise<string> {
  const result = await tryGit(folder, args, options);
  if (result.exitCode !== 0) throw new Error(`git ${args.join(" ")}: ${result.stderr.trim()}`);
  return result.stdout;
}

/** Git in `folder`, where failing is an answer. It never looks for a repository further up. */
export async function tryGit(folder: string, args: string[], options?: OftenOptions): Promise<TrustedResult> {
  const result = await runIn(folder, args, options);
  return { ...result, stdout: result.stdout.toString() };
}

/** For output that may not be text, and may be as large as a file that is asked for. */
export async function gitBytes(folder: string, args: string[], input: string): Promise<Buffer> {
  const result = await runIn(folder, args, { input, mostBytes: Number.POSITIVE_INFINITY });
  if (result.exitCode !== 0) throw new Error(`git ${args.join(" ")}: ${result.stderr.trim()}`);
  return result.stdout;
}

async function runIn(folder: string, args: string[], options: OftenOptions = {}): Promise<OftenResult> {
  const filters = readsNoFiles.has(args[0] ?? "") ? [] : switchedOff(await missingFilters(folder));
  const env = { ...environment, ...options.env };
  const all = [...settings, ...filters, ...placeOf(folder), ...args];
  return runOften(await findGit(), all, { ...options, cwd: folder, env });
}

const readsNoFiles = new Set(["rev-parse", "rev-list", "merge-base", "branch", "log", "config", "cat-file"]);

function placeOf(folder: string): string[] {
  return ["--git-dir", path.join(folder, ".git"), "--work-tree", folder];
}

/** By the repository's settings and the user's, or by the user's alone where `folder` is no repository. */
export function missingFilters(folder: string): Promise<MissingFilter[]> {
  return findMissingFilters(folder, (args) => askGitFrom(folder, [...placeOf(folder), ...args], {}));
}

/** Git started in `cwd`, for commands that make or find a repository. */
export async function gitFrom(cwd: string, args: string[], options: TrustedOptions = {}): Promise<TrustedResult> {
  return runTrusted(await findGit(), [...settings, ...args], {
    ...options,
    cwd,
    env: { ...(!options.alone && withoutOwnSettings()), ...environment, ...options.env },
    alone: true,
  });
}

/** The same, for a short question. */
export async function askGitFrom(cwd: string, args: string[], env: TrustedOptions["env"]): Promise<TrustedResult> {
  const result = await runOften(await findGit(), [...settings, ...args], { cwd, env: { ...environment, ...env } });
  return { ...result, stdout: result.stdout.toString() };
}

/** For a command given `-z`. */
export async function gitList(folder: string, args: string[]): Promise<string[]> {
  return (await git(folder, args)).split("\0").filter(Boolean);
}

/** For a command on many files. They go by standard input, since a command line has a limit. */
export function gitOnFiles(folder: string, args: string[], files: string[]): Promise<string> {
  return git(folder, [...args, "--pathspec-from-file=-", "--pathspec-file-nul"], { input: files.join("\0") });
}

/** For `ls-files`: leaves out what is ignored, and what tools make whether or not the project ignores it. */
export const withoutIgnored = ["--exclude-standard", ...generatedPatterns.flatMap((pattern) => ["--exclude", pattern])];

export async function isAncestor(folder: string, commit: string, of: string): Promise<boolean> {
  return (await tryGit(folder, ["merge-base", "--is-ancestor", commit, of])).exitCode === 0;
}

export async function resolveCommit(folder: string, revision: string): Promise<string | null> {
  const result = await tryGit(folder, ["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  return result.exitCode === 0 ? result.stdout.trim() : null;
}

/** Null when the folder is on no branch. */
export async function currentBranch(folder: string): Promise<string | null> {
  return (await git(folder, ["branch", "--show-current"])).trim() || null;
}

/** Null when that version has no such file. */
export async function readFileAt(folder: string, version: string, file: string): Promise<string | null> {
  const result = await tryGit(folder, ["cat-file", "blob", `${version}:${file}`], { endsAlone: true });
  return result.exitCode === 0 ? result.stdout : null;
}
