"use server";

import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import type { Result } from "@/lib/domain/problem";
import { resumeGoal } from "@/lib/owner/goals/resume-goal";
import { askForLook, withFreshLook } from "@/lib/owner/projects/ask-for-look";
import { askForSetUp, forgetSetUp } from "@/lib/owner/projects/ask-for-set-up";
import { giveSettings, shareSettingsFile } from "@/lib/owner/projects/give-settings";

export async function lookAgainAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await askForLook(readForm(form, { projectId: idSchema }).projectId));
}

export async function askForSetUpAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await askForSetUp(readForm(form, { projectId: idSchema }).projectId));
}

export async function forgetSetUpAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await forgetSetUp(readForm(form, { projectId: idSchema }).projectId));
}

export async function giveSettingsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const typed = [...form].flatMap(([field, text]): [string, string][] => {
    const name = /^setting:(\w+)$/.exec(field)?.[1];
    return name && typeof text === "string" ? [[name, text]] : [];
  });
  return giveAndGoOn(form, (projectId) => giveSettings(projectId, typed));
}

export async function shareSettingsFileAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { file } = readForm(form, { file: shownSchema });
  return giveAndGoOn(form, (projectId) => shareSettingsFile(projectId, file));
}

/** A goal looks at the first page itself as it goes on. */
async function giveAndGoOn(form: FormData, give: (projectId: string) => Promise<Result>): Promise<FormOutcome> {
  const { projectId, goalId } = readForm(form, { projectId: idSchema, goalId: idSchema.optional() });
  if (!goalId) return stay(await withFreshLook(projectId, () => give(projectId)));
  const given = await give(projectId);
  return stay(given.ok ? await resumeGoal(goalId) : given);
}
