"use client";

import { AlertDialog } from "radix-ui";
import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "./action-form";
import { Button, type ButtonLook } from "./button";
import { SubmitButton } from "./submit-button";

type Props = {
  action: FormAction;
  fields?: Record<string, string>;
  look?: ButtonLook;
  question: string;
  consequence: string;
  confirmLabel: string;
  confirmLook?: ButtonLook;
  cancelLabel?: string;
  children: ReactNode;
};

/** For what cannot be taken back, such as money spent. The safe answer has the focus. */
export function ConfirmButton(props: Props): ReactNode {
  const { action, fields, look, question, consequence, confirmLabel, cancelLabel = "Keep it", children } = props;
  return (
    <AlertDialog.Root>
      <AlertDialog.Trigger asChild>
        <Button look={look}>{children}</Button>
      </AlertDialog.Trigger>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="fixed inset-0 z-20 grid place-items-center overflow-y-auto bg-veil p-4">
          <AlertDialog.Content className="card w-full max-w-md p-6 shadow-xl">
            <AlertDialog.Title className="font-semibold text-heading">{question}</AlertDialog.Title>
            <AlertDialog.Description className="mt-2 text-soft">{consequence}</AlertDialog.Description>
            <ActionForm action={action} fields={fields}>
              <div className="mt-6 flex flex-wrap justify-end gap-3">
                <AlertDialog.Cancel asChild>
                  <Button>{cancelLabel}</Button>
                </AlertDialog.Cancel>
                <SubmitButton look={props.confirmLook ?? "danger"}>{confirmLabel}</SubmitButton>
              </div>
            </ActionForm>
          </AlertDialog.Content>
        </AlertDialog.Overlay>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
