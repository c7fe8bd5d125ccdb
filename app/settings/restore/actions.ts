"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { ok, type Result } from "@/lib/domain/problem";
import { markRestoreRead, putFileBack } from "@/lib/owner/backup/restore/after-restore";
import { catchUpFolder } from "@/lib/owner/backup/restore/catch-up";
import { dropReceivedBackup } from "@/lib/owner/backup/restore/receive-backup";
import { deleteSetAside } from "@/lib/owner/backup/restore/set-aside";
import { requestRestart, restartOutcome } from "@/lib/owner/settings/restart";

/** Draws nothing again, since this process is about to end. */
export async function restartAction(form: FormData): Promise<Result<string>> {
  await requireOwner();
  return requestRestart(readForm(form, { source: shownSchema.optional() }).source ?? null);
}

/** Null until Wheelhouse is back. */
export async function restartOutcomeAction(id: string): Promise<FormOutcome | null> {
  await requireOwner();
  const outcome = await restartOutcome(id);
  return outcome && stay(outcome);
}

export async function dropBackupAction(): Promise<FormOutcome> {
  await requireOwner();
  return stay(ok(await dropReceivedBackup()));
}

export async function deleteSetAsideAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await deleteSetAside(readForm(form, { source: shownSchema }).source));
}

export async function putFileBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { file, content } = readForm(form, { file: shownSchema, content: z.instanceof(Blob) });
  return stay(await putFileBack(file, new Uint8Array(await content.arrayBuffer())));
}

export async function catchUpAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, branch } = readForm(form, { projectId: idSchema, branch: shownSchema });
  return stay(await catchUpFolder(projectId, branch));
}

export async function finishRestoreAction(): Promise<FormOutcome> {
  await requireOwner();
  return goTo(ok(await markRestoreRead()), () => "/");
}
