"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { screenSchema } from "@/lib/domain/picture";
import { askForPicture } from "@/lib/owner/try/ask-for-picture";
import { keepEntries, stopKeepingEntries, throwEntriesAway } from "@/lib/owner/try/keep-entries";
import { sayWhatToChange } from "@/lib/owner/try/say-what-to-change";
import { startTrying, stopTrying } from "@/lib/owner/try/start-trying";

const placeFields = { projectId: idSchema, goalId: idSchema.nullable().default(null) };

export async function startTryingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await startTrying(readForm(form, placeFields)));
}

export async function stopTryingAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await stopTrying(readForm(form, placeFields)));
}

export async function keepEntriesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await keepEntries(readForm(form, placeFields)));
}

export async function stopKeepingEntriesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await stopKeepingEntries(readForm(form, placeFields)));
}

export async function throwEntriesAwayAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await throwEntriesAway(readForm(form, placeFields)));
}

export async function askForPictureAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { page, screen, ...place } = readForm(form, { ...placeFields, page: z.string(), screen: screenSchema });
  return stay(await askForPicture(place, page, screen));
}

export async function sayWhatToChangeAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, goalId, ...remark } = readForm(form, {
    ...placeFields,
    pictureId: idSchema,
    point: shownSchema,
    text: z.string(),
  });
  const said = await sayWhatToChange({ projectId, goalId }, remark);
  return goTo(said, (goal) => (goalId ? `/goals/${goalId}` : `/goals/${goal.goalId}/draft/criteria`));
}
