import { readChange } from "../../evidence/code/change";
import { once } from "../../evidence/once";
import type { Subject } from "../../evidence/subject";
import { gates } from "../../gates/gates";
import { runGates } from "../../gates/run-gates";
import { fail, ok, type Result, unexpected } from "../../model/problem";
import type { Verdict } from "../../model/verdict";
import { locateFolder } from "../../owner/locate-folder";
import { probeSandbox } from "../../sandbox/probe-sandbox";
import { clearToInstall } from "./clear-to-install";
import type { Bench } from "./make-copy";
import { readVersions } from "./read-versions";
import type { CheckRequest } from "./request";
import { runInCopies } from "./run-in-copies";
import { withBenchFolder } from "./with-bench-folder";

const stopped = fail("The check was stopped before it came to an end.", "Run it again when you are ready.");

const nothingInstalled: Pick<Subject, "installedCopy" | "commands"> = {
  installedCopy: async () => fail("The packages are not installed yet.", "Check them first."),
  commands: async () => null,
};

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
  const { settings, signal, only, onProgress } = bench.request;
  const { old, now } = bench.versions;
  const change = await readChange(old, now);
  if (!old) change.leftOut.push(...now.submodules.map((file) => ({ file, reason: "installed" as const })));

  const still = { change, settings, confined: bench.confined, signal };
  // It runs before any install, and once: that answer is also the one that is reported.
  const packages = once(() => runGates({ ...still, ...nothingInstalled }, { only: ["packages"] }));
  const copies = runInCopies(bench, async () => clearToInstall((await packages())[0], !old));
  const subject: Subject = { ...still, ...copies };

  const verdicts: Verdict[] = [];
  for (const { id } of gates.filter(({ id }) => only?.includes(id) ?? true)) {
    verdicts.push(...(await (id === "packages" ? packages() : runGates(subject, { only: [id] }))));
    signal?.throwIfAborted();
    await onProgress?.([...verdicts]);
  }
  return verdicts;
}
