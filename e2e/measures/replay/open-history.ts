import { existsSync } from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "../../../lib/domain/problem";
import { locateFolder } from "../../../lib/git/folder/locate-folder";
import { askGit, type FoundRepository, findRepository, openRepository } from "../../../lib/git/folder/repository";
import { cloneProject } from "../../../lib/git/history/clone-project";
import { parseGitAddress } from "../../../lib/owner/projects/new/parse-git-address";

export type Commit = { id: string; subject: string };
export type History = { folder: string; repository: FoundRepository; commits: Commit[] };

const codeFiles = ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "py"].map((ending) => `*.${ending}`);

/** The last commits that change code and have one parent, oldest first. An address is cloned into `root`. */
export async function openHistory(source: string, most: number, root: string): Promise<Result<History>> {
  const located = await folderOf(source, root);
  if (!located.ok) return located;
  const folder = located.value;
  const isBare = ["HEAD", "objects", "refs"].every((name) => existsSync(path.join(folder, name)));
  const repository = await (isBare ? openRepository(folder, folder) : findRepository(folder));
  if (!repository) return fail(`${source} is not a git repository.`, "Name one, or give its address.");

  const choice = ["--min-parents=1", "--max-parents=1", "--full-history", `--max-count=${most}`, "--reverse"];
  const listed = await askGit(
    repository,
    ["rev-list", ...choice, "--format=%H %s", "HEAD", "--", ...codeFiles],
    folder,
  );
  const commits = [...listed.stdout.matchAll(/^(\w{40,64}) (.*)$/gm)].map(([, id = "", subject = ""]) => ({
    id,
    subject,
  }));
  if (commits.length > 0) return ok({ folder, repository, commits });
  const details = listed.stderr.trim() || undefined;
  return fail("No commit there changes JavaScript, TypeScript or Python.", "Name another repository.", { details });
}

async function folderOf(source: string, root: string): Promise<Result<string>> {
  const local = await locateFolder(source);
  const address = parseGitAddress(source);
  if (local.ok || !address.ok) return local;
  const folder = path.join(root, "clone");
  const cloned = await cloneProject(address.value.address, folder);
  return cloned.ok ? ok(folder) : cloned;
}
