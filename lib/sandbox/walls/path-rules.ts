import { existsSync, lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { homeFolder, inPackage } from "../../store/paths";
import type { PathRule, Sandbox } from "../types";

// An address in any of these can hold a password.
const gitSettings = ["config", "config.worktree", "modules"];

/** What a command may see of the disk, from the widest rule to the narrowest. Paths that do not exist are left out. */
export function pathRules(sandbox: Sandbox, readable: string[], installing: boolean): PathRule[] {
  const { folder, scratch, cache, hidden = [] } = sandbox;
  const gitLink = path.join(folder, ".git");
  // A link here would have been planted to have its target mounted.
  const ownGit = lstatSync(gitLink, { throwIfNoEntry: false })?.isSymbolicLink() === false ? [gitLink] : [];
  const gitFolders = real([...sandbox.gitFolders, ...ownGit]);
  const ownersFolders = gitFolders.filter((git) => path.basename(git) === ".git").map((git) => path.dirname(git));
  const settings = gitFolders.flatMap((git) => gitSettings.map((name) => path.join(git, name)));

  const byPath = new Map<string, PathRule["access"]>();
  const allow = (access: PathRule["access"], paths: string[]): void => {
    for (const each of paths) byPath.set(each, access);
  };
  const ours = [...readable, inPackage("lib/sandbox/scripts")].filter((each) => existsSync(each));
  allow("read", ours);
  allow("none", real([homedir(), homeFolder(), ...ownersFolders, ...hidden, ...settings]));
  allow("read", gitFolders);
  allow(installing ? "write" : "read", [cache]);
  allow("write", [folder, scratch]);
  byPath.delete("/");
  return [...byPath].map(([path, access]) => ({ path, access })).sort((a, b) => a.path.length - b.path.length);
}

function real(paths: string[]): string[] {
  return paths.filter((each) => existsSync(each)).map((each) => realpathSync(each));
}
