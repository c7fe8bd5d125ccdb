"use server";

import { revalidatePath } from "next/cache";
import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm } from "@/app/forms";
import { createDraft } from "@/lib/owner/goals/draft/create-draft";

export async function createDraftAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, draft, text } = readForm(form, { projectId: idSchema, draft: idSchema, text: z.string() });
  // The browser must not keep the empty form, or Back would show that and not the goal.
  revalidatePath(`/projects/${projectId}/goals/new`);
  return goTo(await createDraft(projectId, text, draft), ({ goalId }) => `/goals/${goalId}/draft/criteria`);
}
