import type { ReactNode } from "react";
import { startOverAction } from "@/app/goals/[goalId]/actions";
import type { ButtonLook } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";

/** `step` is the page of the new draft that it leads to. */
type Props = { goalId: string; step: "criteria" | "steps" | "check"; look?: ButtonLook; children: ReactNode };

export function StartOver({ goalId, step, look, children }: Props): ReactNode {
  return (
    <ConfirmButton
      action={startOverAction}
      fields={{ goalId, step }}
      look={look}
      question="Start this goal over?"
      consequence="We throw away the work so far, and keep your goal, its list and its steps as a draft. Nothing in your app changes."
      confirmLabel="Start over"
      cancelLabel="Keep the work"
    >
      {children}
    </ConfirmButton>
  );
}
