"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { goTo, idSchema, type Outcome, readForm } from "@/app/forms";
import { createDraft } from "@/lib/owner/create-draft";

export async function createDraftAction(form: FormData): Promise<Outcome> {
  await requireOwner();
  const { projectId, text } = readForm(form, { projectId: idSchema, text: z.string() });
  return goTo(await createDraft(projectId, text), ({ goalId }) => `/goals/${goalId}/draft/criteria`);
}
