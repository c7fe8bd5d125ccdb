"use client";

import { ImagePlus, LoaderCircle } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useFormStatus } from "react-dom";
import type { FormOutcome } from "@/app/forms";
import { attachReferenceAction, removeReferenceAction } from "@/app/goals/[goalId]/draft/actions";
import { ReferencePicture } from "@/components/proof/reference-picture";
import { ActionForm } from "@/components/ui/action-form";
import { buttonClasses } from "@/components/ui/button";
import { SubmitButton } from "@/components/ui/submit-button";
import { checkPictureSize, pictureLimitWords } from "@/lib/wording/projects/check-picture";

export function ReferenceField({ goalId, reference }: { goalId: string; reference: string | null }): ReactNode {
  const hint = useId();
  return (
    <ActionForm action={send} fields={{ goalId }}>
      {reference && <ReferencePicture id={reference} className="mb-3 max-w-72" />}
      <div className="flex flex-wrap gap-2">
        <Chooser hint={hint}>{reference ? "Choose another picture" : "Add a picture"}</Chooser>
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

/** Choosing is attaching, so that a picture cannot be chosen and then left behind. */
function Chooser({ hint, children }: { hint: string; children: ReactNode }): ReactNode {
  const { pending, data } = useFormStatus();
  return (
    <label
      className={buttonClasses(
        "secondary",
        "relative cursor-pointer outline-accent outline-offset-2 has-focus-visible:outline-2",
      )}
    >
      {pending && !data.has("intent") ? <LoaderCircle className="motion-safe:animate-spin" /> : <ImagePlus />}
      {children}
      <input
        type="file"
        name="picture"
        accept="image/png,image/jpeg,image/webp"
        aria-describedby={hint}
        className="sr-only"
        onChange={({ target }) => {
          if (target.files?.length) target.form?.requestSubmit();
          // Or the same file could not be chosen twice.
          target.value = "";
        }}
      />
    </label>
  );
}
