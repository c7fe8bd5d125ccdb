"use client";

import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import type { FormOutcome } from "@/app/forms";
import { giveFileAction, takeFileBackAction } from "@/app/goals/[goalId]/draft/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Fold } from "@/components/ui/fold";
import type { GivenFile } from "@/lib/domain/goals/given-file";
import { checkFileSize } from "@/lib/wording/goals/given-files";
import { FileChooser } from "./file-chooser";

export function GivenFiles({ goalId, files }: { goalId: string; files: GivenFile[] }): ReactNode {
  return (
    <Fold label="Files for the steps to upload" open={files.length > 0 || undefined} className="mt-8">
      <ul className="card mb-3 divide-y empty:hidden">
        {files.map(({ name }) => (
          <li key={name} className="flex items-center justify-between gap-4 py-1 pr-1 pl-4">
            <bdi className="min-w-0">{name}</bdi>
            <ActionButton action={takeFileBackAction} fields={{ goalId, name }} look="quiet">
              Remove <span className="sr-only">{name}</span>
            </ActionButton>
          </li>
        ))}
      </ul>
      <ActionForm action={send} fields={{ goalId }}>
        <FileChooser name="file" icon={<Paperclip />} hint="given-files-hint">
          Add a file
        </FileChooser>
        <p id="given-files-hint" className="mt-2 text-small text-soft">
          A step can then name it, like this: Upload “Menu.pdf” to “Menu”.
        </p>
      </ActionForm>
    </Fold>
  );
}

/** A file that is too large is refused here: the server would cut it off with no words for the owner. */
async function send(form: FormData): Promise<FormOutcome> {
  const file = form.get("file");
  const size = file instanceof File ? checkFileSize(file.name, file.size) : checkFileSize("", 0);
  return size.ok ? giveFileAction(form) : size;
}
