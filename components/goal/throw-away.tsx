import { Trash } from "lucide-react";
import type { ReactNode } from "react";
import { discardGoalAction } from "@/app/goals/[goalId]/actions";
import { ConfirmButton } from "@/components/ui/confirm-button";

export function ThrowAway({ goalId, label = "Throw this work away" }: { goalId: string; label?: string }): ReactNode {
  return (
    <ConfirmButton
      action={discardGoalAction}
      fields={{ goalId }}
      look="quiet"
      question="Throw this work away?"
      consequence="The work will be gone for good, and what it cost stays spent. Nothing in your app changes."
      confirmLabel="Throw it away"
    >
      <Trash /> {label}
    </ConfirmButton>
  );
}
