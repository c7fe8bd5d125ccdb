"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { actionClassSchema } from "@/lib/domain/goals/autonomy";
import { mendRules } from "@/lib/owner/rules/mend-rules";
import { setRule } from "@/lib/owner/rules/set-rule";

/** With no project it is the rule for all of them. With no value, the owner's own rule is taken away. */
export async function setRuleAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, actionId, value } = readForm(form, {
    projectId: idSchema.optional(),
    actionId: z.coerce.number().int(),
    value: actionClassSchema.optional(),
  });
  return stay(await setRule({ projectId: projectId ?? null, actionId, class: value ?? null }));
}

export async function mendRulesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await mendRules(readForm(form, { projectId: idSchema.optional() }).projectId ?? null));
}
