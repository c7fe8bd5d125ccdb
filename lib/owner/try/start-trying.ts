import { limits } from "../../domain/goals/limits";
import { ok, type Result } from "../../domain/problem";
import { isRunning, type PreviewPlace } from "../../domain/projects/preview";
import { recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { newId } from "../../store/database/rows";
import { enqueueJob } from "../../store/jobs";
import { findPreview, listRunningPreviews, savePreview, stopPreview } from "../../store/projects/previews";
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
