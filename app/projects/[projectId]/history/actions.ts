"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { commitSchema, type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { bringBackRolledBack, takeOutRolledBack, undoOrBringBack } from "@/lib/owner/goals/undo-goal";

export async function reverseGoalAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, turn } = readForm(form, { goalId: idSchema, turn: z.coerce.number().int().min(0) });
  return stay(await undoOrBringBack(goalId, turn));
}

export async function bringBackAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const fields = {
    projectId: idSchema,
    target: z.string(),
    rollback: commitSchema,
    only: commitSchema.or(z.literal("")),
  };
  const { target, only, ...request } = readForm(form, fields);
  return stay(await bringBackRolledBack({ ...request, target: target || null, only: only || undefined }));
}

export async function takeOutReleaseAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await takeOutRolledBack(readForm(form, { releaseId: idSchema }).releaseId));
}
