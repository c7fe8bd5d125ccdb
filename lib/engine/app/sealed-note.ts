import { listSealed } from "../../git/copies/sealed-files";
import { gitList, readFileAt } from "../../git/git";
import { count } from "../../wording/count";

/** Says so where the copy holds only the stubs of files that are kept in large-file storage. */
export async function sealedNotes(folder: string): Promise<string[]> {
  if (!(await readFileAt(folder, "HEAD", ".gitattributes"))?.includes("filter=")) return [];
  const sealed = await listSealed(folder, await gitList(folder, ["ls-files", "-z"]), ["HEAD"]);
  if (sealed.length === 0) return [];
  return [
    `Your app keeps ${count(sealed.length, "file")} in a store that this computer cannot open. Those were not shown, checked or changed.`,
  ];
}
