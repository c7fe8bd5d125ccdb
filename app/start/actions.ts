"use server";

import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo } from "@/app/forms";
import { startPractice } from "@/lib/owner/projects/new/start-practice";

export async function startPracticeAction(): Promise<FormOutcome> {
  await requireOwner();
  return goTo(await startPractice(), ({ goalId }) => `/goals/${goalId}`);
}
