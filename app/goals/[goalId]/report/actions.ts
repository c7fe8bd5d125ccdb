"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { sendForReview } from "@/lib/owner/goals/send-for-review";

export async function sendForReviewAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, commit, key } = readForm(form, { goalId: idSchema, commit: z.string().max(64), key: z.string() });
  return stay(await sendForReview(goalId, commit, key));
}
