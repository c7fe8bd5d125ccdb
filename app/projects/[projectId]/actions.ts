"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { dialSchema } from "@/lib/domain/goals/autonomy";
import { setDial } from "@/lib/owner/projects/change-project-settings";
import { relocateProject } from "@/lib/owner/projects/relocate-project";
import { removeProject } from "@/lib/owner/projects/remove-project";
import { askToCheckPromises, restorePromise, retirePromise } from "@/lib/owner/projects/retire-promise";
import { retryProject } from "@/lib/owner/projects/retry-project";

export async function retryProjectAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await retryProject(readForm(form, { projectId: idSchema }).projectId));
}

export async function relocateProjectAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, path } = readForm(form, { projectId: idSchema, path: z.string() });
  return stay(await relocateProject(projectId, path));
}

export async function removeProjectAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return goTo(await removeProject(readForm(form, { projectId: idSchema }).projectId), () => "/");
}

export async function retirePromiseAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, promiseId } = readForm(form, { projectId: idSchema, promiseId: shownSchema });
  return stay(await retirePromise(projectId, promiseId));
}

export async function restorePromiseAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, promiseId } = readForm(form, { projectId: idSchema, promiseId: shownSchema });
  return stay(await restorePromise(projectId, promiseId));
}

export async function checkPromisesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await askToCheckPromises(readForm(form, { projectId: idSchema }).projectId));
}

export async function setDialAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, value } = readForm(form, { projectId: idSchema, value: dialSchema });
  return stay(await setDial(projectId, value));
}
