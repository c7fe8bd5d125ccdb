"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, shownSchema, stay } from "@/app/forms";
import { judgeLesson } from "@/lib/owner/projects/judge-lesson";

export async function judgeLessonAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { projectId, cause, state } = readForm(form, {
    projectId: idSchema,
    cause: shownSchema,
    state: z.enum(["rule", "no-rule", "deleted"]),
  });
  return stay(await judgeLesson(projectId, cause, state));
}
