import { existsSync } from "node:fs";
import { copyFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { generatedPatterns, isDataFile, isSettingsExample, staysOutOfWork } from "../../domain/file-kinds";
import type { WorkingCopy } from "../../store/home/copy-folders";
import { git, gitList, gitOnFiles } from "../git";
import { placeFile } from "./inside";
import { listSealed } from "./sealed-files";

/** Stores the copy's files as a git tree, as they stand. `keepOut` files stay as HEAD has them, whatever is ignored. */
export async function snapshot(copy: WorkingCopy, keepOut: string[]): Promise<string> {
  const ignoring = await ignoreSettings(copy);
  await removeNestedRepositories(copy, ignoring);
  await git(copy.folder, [...ignoring, "add", "--all"]);
  const examples = (await gitList(copy.folder, [...ignoring, ...listIgnoredTops])).filter(isSettingsExample);
  if (examples.length > 0) await gitOnFiles(copy.folder, ["add", "--force"], examples);
  return revertFiles(copy, [...keepOut, ...(await listNotWork(copy))]);
}

/** The tree last stored or restored, with these files as HEAD has them. The folder itself is not changed. */
export async function revertFiles(copy: WorkingCopy, files: string[]): Promise<string> {
  if (files.length > 0) await gitOnFiles(copy.folder, ["reset", "--quiet", "HEAD"], files);
  return (await git(copy.folder, ["write-tree"])).trim();
}

/** Makes the copy's files those of `tree`, on top of `commit`. Ignored files, such as installed packages, stay. */
export async function restore(copy: WorkingCopy, commit: string, tree = commit): Promise<void> {
  const ignoring = await ignoreSettings(copy);
  await removeNestedRepositories(copy, ignoring);
  await git(copy.folder, ["update-ref", "--no-deref", "HEAD", commit]);
  await restoreTracked(copy, tree);
  await git(copy.folder, [...ignoring, "clean", "--quiet", "--force", "--force", "-d"]);
}

/** Undoes what was done to the files of `tree`, and leaves all others, such as a build's output. */
export async function restoreTracked(copy: WorkingCopy, tree: string): Promise<void> {
  await git(copy.folder, ["read-tree", "--reset", "-u", tree]);
}

/** Notes what the project's own commands have just left lying about, so that it is never taken for the builder's work. */
export async function ignoreLeftovers(copy: WorkingCopy): Promise<void> {
  await rm(ignoreFile(copy), { force: true });
  const leftovers = await gitList(copy.folder, [...(await ignoreSettings(copy)), ...listUntracked]);
  const patterns = leftovers.map((file) => `/${file.replace(/[\\*?[ ]/g, "\\$&")}`);
  await writeFile(ignoreFile(copy), [...generatedPatterns, ...patterns].join("\n"));
}

/** What is left lying about in one copy is so in another of the same project. */
export async function shareIgnored(from: WorkingCopy, to: WorkingCopy): Promise<void> {
  if (existsSync(ignoreFile(from))) await copyFile(ignoreFile(from), ignoreFile(to));
}

/**
 * Staged, but nobody's work: new secrets and data, data that running the app has rewritten, files that only look
 * changed because git would now store their line ends another way, and those that a missing filter would have to store.
 */
async function listNotWork({ folder }: WorkingCopy): Promise<string[]> {
  const raw = await git(folder, ["diff-index", "--cached", "--no-renames", "-z", "HEAD"]);
  const staged = [...raw.matchAll(/:(\d+) (\d+) (\w+) \w+ (\w)\0([^\0]+)\0/g)].map(
    ([, oldMode, mode, oldBlob, status, file = ""]) => ({
      file,
      oldBlob,
      isPrivate: staysOutOfWork(file) && (status === "A" || (status === "M" && isDataFile(file))),
      isPlainEdit: status === "M" && mode === oldMode && mode?.startsWith("100") && !/^"|[\r\n]/.test(file),
    }),
  );
  const edits = staged.filter(({ isPlainEdit }) => isPlainEdit);
  const input = edits.map(({ file }) => `${file}\n`).join("");
  const blobs = input
    ? (await git(folder, ["hash-object", "--no-filters", "--stdin-paths"], { input })).split("\n")
    : [];
  const unchanged = edits.filter(({ oldBlob }, index) => blobs[index] === oldBlob);
  const names = staged.map(({ file }) => file);
  return [
    ...[...staged.filter(({ isPrivate }) => isPrivate), ...unchanged].map(({ file }) => file),
    ...(await listSealed(folder, names, ["HEAD", ""])),
  ];
}

/** Also the ignored files, installed packages among them. */
export async function scrub(copy: WorkingCopy): Promise<void> {
  await git(copy.folder, ["clean", "--quiet", "--force", "--force", "-d", "-x"]);
}

const listUntracked = ["ls-files", "-z", "--others", "--exclude-standard"];
export const listIgnoredTops = [...listUntracked, "--ignored", "--directory"];

/** What a snapshot of this copy's folder would leave out as ignored: the top of each such folder, or else just `file`. */
export async function listIgnored(folder: string, file?: string): Promise<string[]> {
  const ignoring = ["-c", `core.excludesFile=${ignoreFile({ root: path.dirname(folder) })}`];
  const listing = file ? [...listUntracked, "--ignored", "--", file] : listIgnoredTops;
  return (await gitList(folder, [...ignoring, ...listing])).filter((each) => !isSettingsExample(each));
}

function ignoreFile(copy: Pick<WorkingCopy, "root">): string {
  return path.join(copy.root, "ignored");
}

async function ignoreSettings(copy: WorkingCopy): Promise<string[]> {
  if (!existsSync(ignoreFile(copy))) await writeFile(ignoreFile(copy), generatedPatterns.join("\n"));
  return ["-c", `core.excludesFile=${ignoreFile(copy)}`];
}

/** Git would obey a nested repository's settings, which can name programs to run, outside the sandbox. */
async function removeNestedRepositories(copy: WorkingCopy, ignoring: string[]): Promise<void> {
  const listing = [...ignoring, ...listUntracked, "--stage", "-t"];
  // Removing one can bring to light another inside it.
  for (let again = true; again; ) {
    const entries = await gitList(copy.folder, listing);
    const untracked = entries
      .filter((entry) => entry.startsWith("? ") && entry.endsWith("/"))
      .map((entry) => entry.slice(2));
    const submodules = entries
      .filter((entry) => /^[^?] 160000 /.test(entry))
      .map((entry) => entry.slice(entry.indexOf("\t") + 1));
    for (const folder of [...untracked, ...submodules]) await placeFile(copy.folder, path.join(folder, ".git"), null);
    again = untracked.length > 0;
  }
}
