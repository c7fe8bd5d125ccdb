"use server";

import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, readForm, stay } from "@/app/forms";
import { atOnceShape } from "@/app/read-limits";
import { ok } from "@/lib/domain/problem";
import { recheckComputer } from "@/lib/owner/ask-worker";
import { quit } from "@/lib/owner/settings/quit";
import { setAtOnce } from "@/lib/owner/settings/set-at-once";

export async function recheckComputerAction(): Promise<FormOutcome> {
  await requireOwner();
  return stay(await recheckComputer());
}

export async function setAtOnceAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  return stay(await setAtOnce(readForm(form, atOnceShape).atOnce), "The limit is saved.");
}

/** Draws nothing again, since there will be nobody to draw it. */
export async function quitAction(): Promise<FormOutcome> {
  await requireOwner();
  const asked = quit();
  return asked.ok ? ok(undefined) : asked;
}
