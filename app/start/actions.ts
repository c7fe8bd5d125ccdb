"use server";

import { requireOwner } from "@/app/authenticate";
import { goTo, type Outcome } from "@/app/forms";
import { startPractice } from "@/lib/owner/projects/new/start-practice";

export async function startPracticeAction(): Promise<Outcome> {
  await requireOwner();
  return goTo(await startPractice(), ({ goalId }) => `/goals/${goalId}`);
}
