import { readFile } from "node:fs/promises";
import path from "node:path";
import { makeStandIn } from "../../workspace/folder/repository";
import { freezeScripts } from "../../workspace/frozen-scripts";
import { git } from "../../workspace/git";
import { placeFile } from "../../workspace/inside";
import type { Bench } from "./make-copy";

const manifest = "package.json";

/** While `run` lasts, the scripts that `lines` reach in the new copy are those of the old version. */
export async function withFrozenScripts<Value>(
  { versions: { old, now }, root }: Bench,
  { folder, lines }: { folder: string; lines: string[] },
  run: () => Promise<Value>,
): Promise<Value> {
  const [was, is] = [old?.files.get(manifest), now.files.get(manifest)];
  if (!old || !was || !is || was.id === is.id || is.isLink) return run();
  const [[before], [after = null]] = await Promise.all([old.read([manifest]), now.read([manifest])]);

  // The loop's own freezing reads both versions from git, so they are put in a repository made for the purpose.
  const store = path.join(root, "scripts");
  await makeStandIn(store);
  const [base, version] = [await treeWith(store, String(before)), await treeWith(store, String(after))];
  await freezeScripts(store, { base, version, lines });
  await placeFile(folder, manifest, await readFile(path.join(store, manifest)).catch(() => after));
  return run().finally(() => placeFile(folder, manifest, after));
}

async function treeWith(store: string, text: string): Promise<string> {
  const blob = (await git(store, ["hash-object", "-w", "--stdin"], { input: text })).trim();
  return (await git(store, ["mktree"], { input: `100644 blob ${blob}\t${manifest}\n` })).trim();
}
