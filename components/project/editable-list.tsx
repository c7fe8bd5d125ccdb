import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";

type Props = {
  projectId: string;
  entries: string[];
  add: FormAction;
  remove: FormAction;
  words: { label: string; hint: string; button: string };
};

/** Rows for a card: each entry with its way off the list, then a box to add more. */
export function EditableList({ projectId, entries, add, remove, words }: Props): ReactNode {
  return (
    <>
      <ul className="divide-y empty:hidden">
        {entries.map((entry) => (
          <li key={entry} className="flex items-center justify-between gap-4 py-1.5 pr-2.5 pl-5">
            <bdi>{entry}</bdi>
            <ActionButton action={remove} fields={{ projectId, entry }} look="quiet">
              Remove <span className="sr-only">{entry}</span>
            </ActionButton>
          </li>
        ))}
      </ul>
      <ActionForm action={add} fields={{ projectId }} clearWhenDone className="p-5">
        <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
          <TextField
            alone
            label={words.label}
            hint={words.hint}
            name="entry"
            spellCheck={false}
            autoCapitalize="none"
          />
          <SubmitButton className="h-10.5 justify-self-start">{words.button}</SubmitButton>
        </div>
      </ActionForm>
    </>
  );
}
