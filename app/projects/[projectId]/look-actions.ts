"use server";

import { requireOwner } from "@/app/authenticate";
import { idSchema, type Outcome, readForm, shownSchema, stay } from "@/app/forms";
import type { Result } from "@/lib/model/problem";
import { askForSetUp, forgetSetUp } from "@/lib/owner/ask-for-set-up";
import { askForLook, withFreshLook } from "@/lib/owner/look/ask-for-look";
import { giveSettings, shareSettingsFile } from "@/lib/owner/look/give-settings";
import { resumeGoal } from "@/lib/owner/resume-goal";

export async function lookAgainAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await askForLook(readForm(form, { projectId: idSchema }).projectId));
}

export async function askForSetUpAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await askForSetUp(readForm(form, { projectId: idSchema }).projectId));
}

export async function forgetSetUpAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  return stay(await forgetSetUp(readForm(form, { projectId: idSchema }).projectId));
}

export async function giveSettingsAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  const typed = [...form].flatMap(([field, text]): [string, string][] => {
    const name = /^setting:(\w+)$/.exec(field)?.[1];
    return name && typeof text === "string" ? [[name, text]] : [];
  });
  return giveAndGoOn(form, (projectId) => giveSettings(projectId, typed));
}

export async function shareSettingsFileAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  const { file } = readForm(form, { file: shownSchema });
  return giveAndGoOn(form, (projectId) => shareSettingsFile(projectId, file));
}

/** A goal looks at the first page itself as it goes on. */
async function giveAndGoOn(form: FormData, give: (projectId: string) => Promise<Result>): Promise<Outcome> {
  const { projectId, goalId } = readForm(form, { projectId: idSchema, goalId: idSchema.optional() });
  if (!goalId) return stay(await withFreshLook(projectId, () => give(projectId)));
  const given = await give(projectId);
  return stay(given.ok ? await resumeGoal(goalId) : given);
}
