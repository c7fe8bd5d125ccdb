import { recordDeed } from "../../approvals/record-deed";
import { limits } from "../../model/limits";
import { isRunning, type PreviewPlace } from "../../model/preview";
import { ok, type Result } from "../../model/problem";
import { transact } from "../../store/database";
import { enqueueJob } from "../../store/jobs";
import { findPreview, listRunningPreviews, savePreview, stopPreview } from "../../store/previews";
import { newId } from "../../store/rows";
import { actOnCopy } from "./act-on-copy";
import { versionToTry } from "./version-to-try";

/** Asks the worker for a running copy. A second click finds it under way. */
export async function startTrying(place: PreviewPlace): Promise<Result> {
  const version = await versionToTry(place);
  if (!version.ok) return version;
  const { commit } = version.value;
  return transact(async () => {
    const last = await findPreview(place);
    const ofSameWork = last?.commit === commit ? last : null;
    if (ofSameWork && isRunning(ofSameWork)) return ok();
    return actOnCopy(place, "start", async () => {
      const run = newId();
      const state = { kind: "starting", pid: null, phase: "copy" } as const;
      await savePreview({ ...place, run, askedAt: Date.now(), commit, state, picture: ofSameWork?.picture ?? null });
      for (const oldest of (await listRunningPreviews()).slice(0, -limits.previewsAtOnce))
        await stopPreview(oldest, "made-room");
      await enqueueJob({ kind: "preview", run });
      return ok();
    });
  });
}

export async function stopTrying(place: PreviewPlace): Promise<Result> {
  const preview = await findPreview(place);
  if (preview && isRunning(preview)) await recordDeed(place, "stop-trying");
  return ok(preview ? await stopPreview(preview, "owner") : undefined);
}
