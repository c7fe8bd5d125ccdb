import type { Picture } from "../../domain/picture";
import type { CopyFacts } from "../../domain/projects/kept-data";
import {
  isRunning,
  type Preview,
  type PreviewPlace,
  previewStatusSchema,
  type StopCause,
} from "../../domain/projects/preview";
import { redactAll } from "../../domain/secrets/redact-all";
import { db, transact } from "../database/database";
import { isAlive } from "../leases/holder";
import { deletePicturesExcept, savePicture } from "./pictures";

export async function findPreview(place: PreviewPlace): Promise<Preview | null> {
  const row = await db().preview.findUnique({ where: { id: idOf(place) } });
  return row && isReadable(row) ? fromRow(row) : null;
}

/** Oldest first. */
export async function listRunningPreviews(): Promise<Preview[]> {
  const previews = (await db().preview.findMany()).filter(isReadable).map(fromRow);
  return previews.filter(isRunning).sort((first, second) => first.askedAt - second.askedAt);
}

export async function savePreview({ projectId, goalId, ...status }: Preview): Promise<void> {
  const id = idOf({ projectId, goalId });
  if (status.state.kind === "failed") status.state = redactAll(status.state);
  if (status.facts) status.facts = redactAll(status.facts);
  await transact(() =>
    db().preview.upsert({ where: { id }, create: { id, projectId, goalId, status }, update: { status } }),
  );
}

/** False, and nothing changes, once this run has ended or its project is gone. */
export function advancePreview(
  preview: Preview,
  fields: Partial<Pick<Preview, "state" | "picture" | "facts">>,
): Promise<boolean> {
  return transact(async () => {
    const now = await findPreview(preview);
    if (now?.run !== preview.run || !isRunning(now)) return false;
    await savePreview({ ...now, ...fields });
    return true;
  });
}

/** Also once the run has ended, since its last save comes after that. */
export function notePreviewFacts(preview: Preview, facts: CopyFacts): Promise<void> {
  return transact(async () => {
    const now = await findPreview(preview);
    if (now?.run === preview.run) await savePreview({ ...now, facts });
  });
}

/** The worker sees this, and ends the copy. */
export async function stopPreview(preview: Preview, cause: StopCause): Promise<void> {
  await advancePreview(preview, { state: { kind: "stopped", cause } });
}

/** It takes the place of the last one. These are filed apart from a goal's proof, so that neither clears the other. */
export function keepPreviewPicture(preview: Preview, picture: Picture): Promise<boolean> {
  const owner = { projectId: preview.projectId, goalId: `try-${idOf(preview)}` };
  return transact(async () => {
    if (!(await advancePreview(preview, {}))) return false;
    const id = await savePicture(owner, picture);
    await deletePicturesExcept(owner, [id]);
    return advancePreview(preview, { picture: id });
  });
}

function idOf({ projectId, goalId }: PreviewPlace): string {
  return goalId ?? projectId;
}

/** A copy whose record cannot be read counts as none, and the next start replaces the record. */
function isReadable({ status }: { status: unknown }): boolean {
  return previewStatusSchema.safeParse(status).success;
}

/** A copy dies with its worker, which may have had no time to say so. */
function fromRow({ projectId, goalId, status }: PreviewPlace & { status: unknown }): Preview {
  const preview = { projectId, goalId, ...previewStatusSchema.parse(status) };
  const { state } = preview;
  const isOrphan = "pid" in state && state.pid !== null && !isAlive(state.pid);
  return isOrphan ? { ...preview, state: { kind: "stopped", cause: "shut-down" } } : preview;
}
