"use client";

import { type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { ok } from "@/lib/domain/problem";
import { ActionForm, type FormAction } from "./action-form";
import { TextField } from "./field";
import { SubmitButton } from "./submit-button";

type Props = { action: FormAction; fields?: Record<string, string>; label: string; hint: string; children: ReactNode };

/** A button that makes a secret, and shows it until the page is left. */
export function ShownOnce({ action, fields, label, hint, children }: Props): ReactNode {
  const [secret, setSecret] = useState<string>();
  async function make(form: FormData): Promise<FormOutcome> {
    const made = await action(form);
    if (made.ok) setSecret(made.value);
    return made.ok ? ok(undefined) : made;
  }
  return (
    <ActionForm action={make} fields={fields}>
      <SubmitButton>{children}</SubmitButton>
      {secret && (
        <div className="mt-4">
          <TextField
            readOnly
            label={label}
            hint={hint}
            value={secret}
            onFocus={({ target }) => target.select()}
            className="font-mono sm:text-small"
          />
        </div>
      )}
    </ActionForm>
  );
}
