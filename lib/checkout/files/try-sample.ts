import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fromTop } from "../../domain/projects/part-commands";
import { saveFiles } from "../app/saved-files";
import type { Checkout } from "../checkout";
import { removeFolder } from "../with-throw-away-folder";

/** Makes the tables and the sample data with no network, gives the files that this edited, and puts all of them back. */
export async function trySample(checkout: Checkout, allowedHosts: string[]): Promise<string[]> {
  const listEdited = async (): Promise<string[]> => (await checkout.files.listEdited()).map((file) => file.path);
  const { sample } = await checkout.spec();
  const [before, store] = [await listEdited(), await mkdtemp(path.join(tmpdir(), "wheelhouse-"))];
  const putBack = await saveFiles(
    [checkout.folder, path.join(checkout.scratch, "home"), path.join(checkout.scratch, "tmp")],
    store,
  );
  try {
    await checkout.allowHosts([]);
    await checkout.prepareData();
    if (sample.command)
      await checkout.run({ command: fromTop({ ...sample.command, language: "node" }, sample.command.command) });
    return (await listEdited()).filter((file) => !before.includes(file));
  } finally {
    await putBack().finally(() => removeFolder(store));
    await checkout.allowHosts(allowedHosts);
  }
}
