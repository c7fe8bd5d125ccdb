import path from "node:path";
import { git } from "../git";
import { type Difference, listDifferences } from "./differences";
import { blockerOf, contentId, filesUnder, InTheWay, look } from "./on-disk";

/** `old` and `fresh` are ids of content. An old "folder" is one that will be empty by then. */
export type FileSwap = { file: string; old: string | null; fresh: string | null };

/** An edit that is staged may be nowhere else. */
export async function refuseStaged(folder: string, changed: Difference[], base: string): Promise<void> {
  const wanted = new Map(changed.map(({ file, entry }) => [file, entry]));
  const staged = await listDifferences(folder, ["diff-index", "--cached", base]);
  const clash = staged.find(({ file, entry }) => (wanted.get(file) ?? entry) !== entry);
  if (clash) throw new InTheWay(clash.file);
}

/** One for each difference. A file is in the way, ignored or not, unless it holds what git has before or after. */
export async function findSteps(folder: string, changed: Difference[], head: string): Promise<FileSwap[]> {
  const leaving = new Set(changed.flatMap(({ file, after }) => (after ? [] : file)));
  const leavingByCase = new Map([...leaving].map((file) => [file.toLowerCase(), file]));
  const steps: FileSwap[] = [];
  const doubtful: Difference[] = [];
  for (const difference of changed) {
    const { file, before, after } = difference;
    const blocker = await blockerOf(folder, file);
    if (blocker && after && !leaving.has(blocker)) throw new InTheWay(blocker);
    const found = blocker ? null : await look(path.join(folder, file));
    // On a Mac, a file that is renamed to other capitals is found under both names.
    const twin = after && leavingByCase.get(file.toLowerCase());
    let old: string | null = null;
    if (found?.isDirectory() && after) {
      const other = (await filesUnder(folder, file)).find((inner) => !leaving.has(inner));
      if (other) throw new InTheWay(other);
      old = "folder";
    } else if (found && !found.isDirectory() && !(twin && (await look(path.join(folder, twin)))?.ino === found.ino)) {
      old = contentId(path.join(folder, file), head);
      if (old !== before?.id && old !== after?.id) doubtful.push(difference);
      if (doubtful.at(-1) === difference && !found.isFile()) throw new InTheWay(file);
    }
    steps.push({ file, old, fresh: null });
  }
  // Git may store other bytes than the disk has, by its rules for line ends or through a filter.
  const input = doubtful.map(({ file }) => `"${file.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`).join("");
  const ids = input ? (await git(folder, ["hash-object", "--stdin-paths"], { input })).split("\n") : [];
  const edited = doubtful.find(({ before, after }, index) => ids[index] !== before?.id && ids[index] !== after?.id);
  if (edited) throw new InTheWay(edited.file);
  return steps;
}
