import type { DeedName } from "../../domain/deed";
import { ok, type Result } from "../../domain/problem";
import { isRunning, type PreviewPlace } from "../../domain/projects/preview";
import { recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { beginKeeping, clearKeptData, endKeeping } from "../../store/projects/preview-data";
import { findPreview, stopPreview } from "../../store/projects/previews";
import { findProject } from "../../store/projects/projects";
import { projectNotFound } from "../projects/new/create-project";
import { startTrying } from "./start-trying";

/** For the whole project: its app, and the work of each goal. A copy that is running is kept from its start. */
export function keepEntries(place: PreviewPlace): Promise<Result> {
  return change(place, "keep-entries", beginKeeping);
}

export function stopKeepingEntries(place: PreviewPlace): Promise<Result> {
  return change(place, "stop-keeping-entries", endKeeping);
}

/** A copy that is running here still shows them, so a new one takes its place. */
export async function throwEntriesAway(place: PreviewPlace): Promise<Result> {
  const thrown = await change(place, "throw-entries-away", clearKeptData);
  const preview = await findPreview(place);
  if (!thrown.ok || !preview || !isRunning(preview)) return thrown;
  await stopPreview(preview, "owner");
  return startTrying(place);
}

function change(
  { projectId }: PreviewPlace,
  did: DeedName,
  write: (projectId: string) => Promise<void>,
): Promise<Result> {
  return transact(async () => {
    if (!(await findProject({ id: projectId }))) return projectNotFound;
    await recordDeed({ projectId, goalId: null }, did);
    return ok(await write(projectId));
  });
}
