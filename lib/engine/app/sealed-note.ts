import type { Checkout } from "../../checkout/checkout";
import { count } from "../../wording/count";

/** Says so where the copy holds only the stubs of files that are kept in large-file storage. */
export async function sealedNotes({ files, history }: Checkout): Promise<string[]> {
  if (!(await history.readAt("HEAD", ".gitattributes"))?.includes("filter=")) return [];
  const sealed = await files.listSealed();
  if (sealed.length === 0) return [];
  return [
    `Your app keeps ${count(sealed.length, "file")} in a store that this computer cannot open. Those were not shown, checked or changed.`,
  ];
}
