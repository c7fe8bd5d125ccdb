import { existsSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import path from "node:path";
import { gitFrom } from "../../git/git";
import { projectOverridesPath } from "./override-file";

const answers = new Map<string, { stamp: string; tracked: boolean }>();

/** Whether git tracks the project's override file, a link or submodule on the way to it, or the file it leads to. */
export async function cameFromElsewhere(projectFolder: string): Promise<boolean> {
  const folder = await realpath(projectFolder).catch(() => projectFolder);
  const file = path.join(folder, projectOverridesPath);
  const target = await realpath(file).catch(() => file);
  const places = new Set([file, path.dirname(file), target]);
  const tracked = await Promise.all([...places].map(isTracked));
  return tracked.includes(true);
}

/** As an entry of its own, in the repository around it. A folder is one only when it is a link or a submodule. */
async function isTracked(place: string): Promise<boolean> {
  const top = findRepository(path.dirname(place));
  if (top === null) return false;
  // Starting git for every action would be slow, and its answer changes only with its index.
  const index = await stat(path.join(top, ".git/index"), { bigint: true }).catch(() => null);
  const stamp = index && `${top} ${index.ino} ${index.size} ${index.ctimeNs}`;
  const known = answers.get(place);
  if (known && known.stamp === stamp) return known.tracked;

  const entry = path.relative(top, place).split(path.sep).join("/");
  // On a disk that ignores letter case, a tracked `.Wheelhouse` is the same folder.
  const { exitCode, stdout } = await gitFrom(top, ["ls-files", "-z", "--", `:(icase,literal)${entry}`], {
    env: { GIT_LITERAL_PATHSPECS: undefined },
  });
  // When git cannot say, the file is not trusted.
  if (exitCode !== 0) return true;
  const tracked = stdout.toLowerCase().split("\0").includes(entry.toLowerCase());
  if (stamp) answers.set(place, { stamp, tracked });
  return tracked;
}

function findRepository(folder: string): string | null {
  if (existsSync(path.join(folder, ".git"))) return folder;
  return path.dirname(folder) === folder ? null : findRepository(path.dirname(folder));
}
