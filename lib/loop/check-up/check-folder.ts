import { readChange } from "../../evidence/code/change";
import { fail, ok, type Result, unexpected } from "../../model/problem";
import type { Verdict } from "../../model/verdict";
import { locateFolder } from "../../owner/locate-folder";
import { probeSandbox } from "../../sandbox/probe-sandbox";
import { clearToInstall } from "./clear-to-install";
import { judgeInOrder } from "./judge-in-order";
import type { Bench } from "./make-copy";
import { readVersions } from "./read-versions";
import type { CheckRequest } from "./request";
import { runInCopies } from "./run-in-copies";
import { withBenchFolder } from "./with-bench-folder";

const stopped = fail("The check was stopped before it came to an end.", "Run it again when you are ready.");

/** Runs the gates on a folder's files as they stand. It changes nothing there, and needs no model or database. */
export async function checkFolder(given: CheckRequest): Promise<Result<Verdict[]>> {
  try {
    const folder = await locateFolder(given.folder);
    if (!folder.ok) return folder;
    const request = { ...given, folder: folder.value };
    const checked = await withBenchFolder(async (root) => {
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

async function judge(bench: Bench): Promise<Verdict[]> {
  const { settings, signal, appSettings, keepPicture } = bench.request;
  const { old, now } = bench.versions;
  const change = await readChange(old, now);
  if (!old) change.leftOut.push(...now.submodules.map((file) => ({ file, reason: "installed" as const })));

  const files = { change, settings, confined: bench.confined, signal, account: appSettings?.account, keepPicture };
  return judgeInOrder(files, bench.request, (packages) =>
    runInCopies(bench, async () => clearToInstall(await packages(), !old)),
  );
}
