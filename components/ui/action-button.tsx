import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "./action-form";
import type { ButtonLook } from "./button";
import { SubmitButton } from "./submit-button";

type Props = {
  action: FormAction;
  fields?: Record<string, string>;
  look?: ButtonLook;
  icon?: ReactNode;
  children: ReactNode;
};

/** A form that is one button. */
export function ActionButton({ action, fields, ...button }: Props): ReactNode {
  return (
    <ActionForm action={action} fields={fields}>
      <SubmitButton {...button} />
    </ActionForm>
  );
}
