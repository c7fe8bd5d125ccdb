import { readChange } from "../analysis/code/change";
import type { Checkout } from "../checkout/checkout";
import { withThrowAwayFolder } from "../checkout/with-throw-away-folder";
import type { Verdict } from "../domain/gates/verdict";
import { fail, ok, type Result, unexpected } from "../domain/problem";
import { locateFolder } from "../git/folder/locate-folder";
import { readVersions } from "../git/folder/read-versions";
import { probeSandbox } from "../sandbox/walls/probe-sandbox";
import { clearToInstall } from "./clear-to-install";
import { judgeInOrder } from "./judge-in-order";
import type { CheckRequest } from "./request";
import { type CheckUpContext, runInCopies } from "./run-in-copies";

const stopped = fail("The check was stopped before it came to an end.", "Run it again when you are ready.");

/** Runs the gates on a folder's files as they stand. It changes nothing there, and needs no model or database. */
export async function checkFolder(given: CheckRequest): Promise<Result<Verdict[]>> {
  try {
    const folder = await locateFolder(given.folder);
    if (!folder.ok) return folder;
    const request = { ...given, folder: folder.value };
    const checked = await withThrowAwayFolder(async (root) => {
      const probe = probeSandbox();
      const versions = await readVersions(request, root).finally(() => probe);
      if (!versions.ok) return versions;
      return ok(await judge({ request, versions: versions.value, root, confined: (await probe).present }));
    });
    return given.signal?.aborted ? stopped : checked;
  } catch (error) {
    return given.signal?.aborted ? stopped : unexpected(error);
  }
}

async function judge(checking: CheckUpContext): Promise<Verdict[]> {
  const { request, confined } = checking;
  const { settings, signal, keepPicture } = request;
  const { old, now } = checking.versions;
  const change = await readChange(old, now);
  if (!old) change.leftOut.push(...now.submodules.map((file) => ({ file, reason: "installed" as const })));

  const checkouts: Checkout[] = [];
  return judgeInOrder({ change, settings, confined, signal, keepPicture }, request, (packages) =>
    runInCopies(checking, checkouts, async () => clearToInstall(await packages(), !old)),
  ).finally(() => Promise.all(checkouts.map(({ close }) => close())));
}
