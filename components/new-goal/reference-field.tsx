"use client";

import { ImagePlus } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { FormOutcome } from "@/app/forms";
import { attachReferenceAction, removeReferenceAction } from "@/app/goals/[goalId]/draft/actions";
import { ReferencePicture } from "@/components/proof/reference-picture";
import { ActionForm } from "@/components/ui/action-form";
import { SubmitButton } from "@/components/ui/submit-button";
import { checkPictureSize, pictureLimitWords } from "@/lib/wording/projects/check-picture";
import { FileChooser } from "./file-chooser";

export function ReferenceField({ goalId, reference }: { goalId: string; reference: string | null }): ReactNode {
  const hint = useId();
  return (
    <ActionForm action={send} fields={{ goalId }}>
      {reference && <ReferencePicture id={reference} className="mb-3 max-w-72" />}
      <div className="flex flex-wrap gap-2">
        <FileChooser name="picture" accept="image/png,image/jpeg,image/webp" icon={<ImagePlus />} hint={hint}>
          {reference ? "Choose another picture" : "Add a picture"}
        </FileChooser>
        {reference && (
          <SubmitButton intent="remove" look="quiet">
            Remove the picture
          </SubmitButton>
        )}
      </div>
      <p id={hint} className="mt-2 text-small text-soft">
        A sketch or a screenshot, if you have one. PNG, JPEG or WebP, up to {pictureLimitWords}. It is sent to the
        company that runs your builder.
      </p>
    </ActionForm>
  );
}

/** A file that is too large is refused here: the server would cut it off with no words for the owner. */
async function send(form: FormData): Promise<FormOutcome> {
  const file = form.get("picture");
  if (form.get("intent") === "remove") {
    form.delete("picture");
    return removeReferenceAction(form);
  }
  const size = checkPictureSize(file instanceof File ? file.size : 0);
  return size.ok ? attachReferenceAction(form) : size;
}
