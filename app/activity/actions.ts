"use server";

import { requireOwner } from "@/app/authenticate";
import type { FormOutcome } from "@/app/forms";
import { fail, ok } from "@/lib/domain/problem";
import { verifyAuditLog } from "@/lib/owner/activity/verify-audit";

export async function checkLogAction(): Promise<FormOutcome> {
  await requireOwner();
  const { whole, sentence } = await verifyAuditLog();
  return whole ? ok(sentence) : fail("The log did not pass the check.", sentence);
}
