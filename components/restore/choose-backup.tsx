"use client";

import type { ReactNode } from "react";
import type { FormOutcome } from "@/app/forms";
import { redrawAction } from "@/app/live/actions";
import { ActionForm } from "@/components/ui/action-form";
import { FileButton } from "@/components/ui/file-button";

export function ChooseBackup(): ReactNode {
  return (
    <ActionForm action={send} className="card p-5">
      <FileButton name="backup">Choose a backup file</FileButton>
      <p className="mt-3 text-small text-soft">
        Its name starts with “wheelhouse”. A large one can take a few minutes.
      </p>
    </ActionForm>
  );
}

/** Not through an action, which would hold all of it in memory. */
async function send(form: FormData): Promise<FormOutcome> {
  const file = form.get("backup") as File;
  const address = `/settings/restore/file?${new URLSearchParams({ name: file.name })}`;
  const outcome: FormOutcome = await (await fetch(address, { method: "POST", body: file })).json();
  if (outcome.ok) await redrawAction();
  return outcome;
}
