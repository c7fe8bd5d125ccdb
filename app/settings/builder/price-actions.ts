"use server";

import { z } from "zod";
import { requireOwner } from "@/app/authenticate";
import { type FormOutcome, idSchema, readForm, stay } from "@/app/forms";
import { givePrice } from "@/lib/owner/goals/give-price";

const free = { input: "0", output: "0" };

export async function givePriceAction(form: FormData): Promise<FormOutcome> {
  await requireOwner();
  const { priceName, goalId, intent, ...typed } = readForm(form, {
    priceName: z.string().max(1000),
    goalId: idSchema.optional(),
    intent: z.string().optional(),
    input: z.string(),
    output: z.string(),
  });
  return stay(await givePrice(priceName, intent === "free" ? free : typed, goalId), "The price is saved.");
}
