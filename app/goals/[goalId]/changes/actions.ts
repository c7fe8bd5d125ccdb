"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, goTo, idSchema, readForm } from "@/app/forms";
import { readAll } from "@/app/goals/[goalId]/read-lists";
import { requestChanges } from "@/lib/owner/goals/request-changes";

export async function requestChangesAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { goalId, text } = readForm(form, { goalId: idSchema, text: z.string() });
  // A browser does not send a box that is unticked, so the form also says which ones it showed.
  const numbers = z.coerce.number().int().array();
  const kept = numbers.parse(form.getAll("keep"));
  const withdraw = numbers.parse(form.getAll("shown")).filter((number) => !kept.includes(number));
  const [points, wishes] = [readAll(form, "point"), readAll(form, "wish")];
  const pointings = readAll(form, "picture").map((pictureId, index) => ({
    pictureId,
    point: points[index] ?? "",
    wish: wishes[index] ?? "",
  }));
  return goTo(await requestChanges(goalId, { text, withdraw, pointings }), () => `/goals/${goalId}`);
}
