"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { fixProblem, lookNow, markProblem } from "@/lib/owner/live/handle-problem";
import { allowFile, holdBackAgain, putBackReplaced } from "@/lib/owner/live/held-files";
import { approvePublishing, keepLive, lookAgain, markReleaseSeen, rollBack, vouchFor } from "@/lib/owner/live/publish";

const ofRelease = { releaseId: idSchema };
const ofProblem = { projectId: idSchema, problemId: idSchema };

export async function publishAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, approval } = readForm(form, { projectId: idSchema, approval: shownSchema });
  return goTo(await approvePublishing(projectId, approval), () => `/projects/${projectId}/live`);
}

export async function rollBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await rollBack(readForm(form, ofRelease).releaseId));
}

export async function keepLiveAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await keepLive(readForm(form, ofRelease).releaseId));
}

export async function lookAgainAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await lookAgain(readForm(form, ofRelease).releaseId));
}

export async function vouchAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await vouchFor(readForm(form, ofRelease).releaseId));
}

export async function allowFileAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { releaseId, path } = readForm(form, { ...ofRelease, path: z.string().optional() });
  return stay(await allowFile(releaseId, path ?? null));
}

export async function holdBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, path } = readForm(form, { projectId: idSchema, path: z.string() });
  return stay(await holdBackAgain(projectId, path));
}

export async function putBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, id } = readForm(form, { projectId: idSchema, id: idSchema });
  return stay(await putBackReplaced(projectId, id));
}

export async function markReleaseSeenAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await markReleaseSeen(readForm(form, ofRelease).releaseId));
}

export async function lookNowAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await lookNow(readForm(form, { projectId: idSchema }).projectId));
}

export async function fixProblemAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, problemId } = readForm(form, ofProblem);
  return goTo(await fixProblem(projectId, problemId), ({ goalId }) => `/goals/${goalId}/draft/criteria`);
}

export async function markProblemAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, problemId, state } = readForm(form, { ...ofProblem, state: z.enum(["open", "dismissed"]) });
  return stay(await markProblem(projectId, problemId, state));
}
