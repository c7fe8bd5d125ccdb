import { ended, type Release, type ReleaseChange } from "../domain/live/release";
import { unexpected } from "../domain/problem";
import { transact } from "../store/database/database";
import { holdsLease } from "../store/leases/leases";
import { whileLeased } from "../store/leases/while-leased";
import { changeRelease, findRelease } from "../store/live/releases";
import { getProject } from "../store/projects/projects";
import type { ReleaseOptions } from "./context";
import { releasePhases } from "./phases";
import { clearAway } from "./release-folder";

/** Takes a release on from wherever it stands, until it ends or needs the owner. Does nothing while another process has it. */
export async function runRelease(id: string, shutdown: AbortSignal, options: ReleaseOptions = {}): Promise<void> {
  await whileLeased({ releaseId: id }, shutdown, (signal) => takeSteps(id, signal, options));
}

async function takeSteps(id: string, leased: AbortSignal, options: ReleaseOptions): Promise<void> {
  const lost = new AbortController();
  const signal = AbortSignal.any([leased, lost.signal]);
  const save = (change: ReleaseChange): Promise<Release> =>
    transact(async () => {
      if (!(await holdsLease({ releaseId: id }))) lost.abort();
      signal.throwIfAborted();
      return changeRelease(id, change);
    });

  try {
    let release = await findRelease(id);
    while (release && release.state !== "ended" && release.state !== "asking") {
      options.onChange?.(release);
      const project = await getProject(release.projectId);
      const { state } = release;
      const change = await releasePhases[state]({ ...options, release, project, signal, save }).catch((error) =>
        ended(state === "preparing" || state === "measuring" ? "not-published" : "cut-short", unexpected(error)),
      );
      release = await save(change);
      if (release.state === "ended") await clearAway(project, release);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
