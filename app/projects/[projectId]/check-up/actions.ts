"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm, stay } from "@/app/forms";
import { fixFault, fixTodo, markTodo } from "@/lib/owner/check-up/fix-this";
import { startCheckUp } from "@/lib/owner/check-up/start-check-up";

const listEntry = { projectId: idSchema, entry: idSchema };

export async function startCheckUpAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId } = readForm(form, { projectId: idSchema });
  return goTo(await startCheckUp(projectId), () => `/projects/${projectId}/check-up`);
}

export async function fixFaultAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, listEntry);
  return goTo(await fixFault(projectId, entry), ({ goalId }) => `/goals/${goalId}`);
}

export async function fixTodoAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry } = readForm(form, listEntry);
  return goTo(await fixTodo(projectId, entry), ({ goalId }) => `/goals/${goalId}`);
}

export async function markTodoAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, entry, state } = readForm(form, { ...listEntry, state: z.enum(["open", "dismissed"]) });
  return stay(await markTodo(projectId, entry, state));
}
