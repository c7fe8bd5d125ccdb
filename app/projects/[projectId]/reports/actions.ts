"use server";

import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { readReports } from "@/lib/owner/projects/read-reports";

export async function readReportsAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await readReports(readForm(form, { projectId: idSchema }).projectId));
}
