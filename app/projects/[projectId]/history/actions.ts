"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { idSchema, type Outcome, readForm, stay } from "@/app/forms";
import { undoOrBringBack } from "@/lib/owner/undo-goal";

export async function reverseGoalAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  const { goalId, turn } = readForm(form, { goalId: idSchema, turn: z.coerce.number().int().min(0) });
  return stay(await undoOrBringBack(goalId, turn));
}
