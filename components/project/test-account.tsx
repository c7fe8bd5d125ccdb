"use client";

import { type ChangeEvent, type ReactNode, useState } from "react";
import type { FormOutcome } from "@/app/forms";
import { setTestAccountAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea, TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { SubmitButton } from "@/components/ui/submit-button";
import { accountWords } from "@/lib/browser/verbs/phrases/account-words";

type Boxes = Record<"username" | "password" | "steps", string>;
type Props = { projectId: string; hasPassword: boolean; saved: Omit<Boxes, "password"> | null };

const example = [
  "Open /login",
  `Type ${accountWords.username} into Email`,
  `Type ${accountWords.password} into Password`,
  "Click Log in",
].join("\n");

export function TestAccount({ projectId, hasPassword, saved }: Props): ReactNode {
  // Only edits are held here, so the password leaves the page once it is saved.
  const [edits, setEdits] = useState<Partial<Boxes>>({});
  const shown = { username: "", password: "", steps: "", ...saved, ...edits };
  const box = (name: keyof Boxes) => ({
    name,
    value: shown[name],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => setEdits({ ...edits, [name]: target.value }),
  });

  async function submit(form: FormData): Promise<FormOutcome> {
    const outcome = await setTestAccountAction(form);
    if (outcome.ok) setEdits({});
    return outcome;
  }

  return (
    <ActionForm action={submit} fields={{ projectId }} className="card p-5 sm:p-6">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...box("username")} label="User name or email" spellCheck={false} autoCapitalize="none" />
        <TextField
          {...box("password")}
          label="Password"
          type="password"
          autoComplete="new-password"
          placeholder={hasPassword ? "Saved. Type to change it." : undefined}
        />
      </div>
      <Fold label="Say how to sign in" open={Boolean(saved?.steps)} className="mt-5">
        <TextArea
          {...box("steps")}
          label="Steps to sign in"
          hint="One step a line. Leave it empty, and we fill in the sign-in form that we find."
          rows={4}
          placeholder={example}
        />
      </Fold>
      <div className="mt-6 flex flex-wrap gap-3">
        <SubmitButton>Save the test account</SubmitButton>
        {saved && (
          <SubmitButton intent="remove" look="quiet">
            Remove the test account
          </SubmitButton>
        )}
      </div>
    </ActionForm>
  );
}
