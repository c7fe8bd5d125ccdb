import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import type { Checkout, CheckoutOrder } from "../../../lib/checkout/checkout";
import { openCheckout } from "../../../lib/checkout/open-checkout";
import { isPackageList } from "../../../lib/domain/file-kinds";
import { ok, type Result } from "../../../lib/domain/problem";
import { commandsOf } from "../../../lib/domain/projects/part-commands";
import { resolveInside } from "../../../lib/git/copies/inside";
import { type CopyableVersion, writeVersion } from "../../../lib/git/folder/write-version";

type Cleared = () => Promise<Result>;

/** One copy that follows the history. It installs when first asked, and again only when the manifests have changed. */
export function rollingCopy(
  order: CheckoutOrder,
  signal: AbortSignal,
): (version: CopyableVersion, cleared: Cleared) => Promise<Result<Checkout>> {
  let last: { manifests: string; installed: Result } | undefined;
  return async (version, cleared) => {
    const checkout = openCheckout(order, { signal });
    const lists = [...version.files].filter(([file]) => isPackageList(file));
    const manifests = lists.map(([file, { id }]) => `${file} ${id}`).join("\n");
    await replaceFiles(checkout.folder, version, new Set(lists.map(([file]) => path.dirname(file))));
    if (last?.manifests !== manifests) last = { manifests, installed: await install(checkout, cleared) };
    return last.installed.ok ? ok(checkout) : last.installed;
  };
}

async function install(checkout: Checkout, cleared: Cleared): Promise<Result> {
  if (!commandsOf(await checkout.spec()).install) return ok();
  const clearance = await cleared();
  return clearance.ok ? checkout.install().finally(checkout.close) : clearance;
}

/** Written afresh, so that nothing of an earlier commit stays but its packages. */
async function replaceFiles(folder: string, version: CopyableVersion, packageFolders: Set<string>): Promise<void> {
  const previous = `${folder}.previous`;
  if (existsSync(folder)) await rename(folder, previous);
  await writeVersion(version, folder);
  if (!existsSync(previous)) return;
  for (const parent of packageFolders) {
    const packages = path.join(parent, "node_modules");
    const isPlain = (await resolveInside(previous, packages)) === packages;
    if (isPlain && existsSync(path.join(previous, packages)) && !existsSync(path.join(folder, packages)))
      await rename(path.join(previous, packages), path.join(folder, packages));
  }
  await rm(previous, { recursive: true, force: true });
}
