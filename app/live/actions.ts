"use server";

import { refresh } from "next/cache";
import { requireOwner } from "@/app/authenticate";

/** When `router.refresh()` gets no answer it reloads the page, and what was typed is lost. An action only fails. */
export async function redrawAction(): Promise<void> {
  await requireOwner();
  refresh();
}
