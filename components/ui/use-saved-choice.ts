import { useOptimistic, useState, useTransition } from "react";
import type { FormOutcome } from "@/app/forms";
import { type FormAction, noAnswer } from "./action-form";

type SavedChoice<Value> = { value: Value; choose: (value: Value) => void; outcome: FormOutcome | null };

/** A control that saves as it is moved. It moves at once, and springs back if the change was not saved. */
export function useSavedChoice<Value extends string>(
  saved: Value,
  action: FormAction,
  fields: Record<string, string>,
): SavedChoice<Value> {
  const [value, show] = useOptimistic(saved);
  const [outcome, setOutcome] = useState<FormOutcome | null>(null);
  const [saving, startSaving] = useTransition();
  const choose = (chosen: Value): void =>
    startSaving(async () => {
      show(chosen);
      const form = new FormData();
      for (const [name, text] of Object.entries({ ...fields, value: chosen })) form.set(name, text);
      setOutcome(await action(form).catch(noAnswer));
    });
  return { value, choose, outcome: saving ? null : outcome };
}
