import { type ScriptsAt, withOldScripts } from "../checkout/files/frozen-scripts";
import { placeFile } from "../git/copies/inside";
import type { Versions } from "../git/folder/read-versions";

/** While `run` lasts, these scripts in the new copy at `folder` are those of the old version. */
export async function withFrozenScripts<Value>(
  { old, now }: Versions,
  folder: string,
  scripts: ScriptsAt[],
  run: () => Promise<Value>,
): Promise<Value> {
  const asTheyWere = new Map<string, string>();
  for (const at of scripts) {
    const [was, is] = [old?.files.get(at.manifest), now.files.get(at.manifest)];
    if (!old || !was || !is || was.id === is.id || is.isLink) continue;
    const [before, after] = [String(await old.read([at.manifest])), String(await now.read([at.manifest]))];
    const frozen = withOldScripts(before, after, at);
    if (frozen === null) continue;
    asTheyWere.set(at.manifest, after);
    await placeFile(folder, at.manifest, frozen);
  }
  return run().finally(() => Promise.all([...asTheyWere].map(([manifest, text]) => placeFile(folder, manifest, text))));
}
