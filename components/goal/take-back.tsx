import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { takeBackChangesAction } from "@/app/goals/[goalId]/actions";
import type { ButtonLook } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import type { Goal } from "@/lib/domain/goals/goal";
import { canTakeBackChanges } from "@/lib/owner/goals/take-back-changes";

export function TakeBack({ goal, look }: { goal: Goal; look?: ButtonLook }): ReactNode {
  if (!canTakeBackChanges(goal)) return null;
  return (
    <ConfirmButton
      action={takeBackChangesAction}
      fields={{ goalId: goal.id }}
      look={look}
      question="Take back your last request for changes?"
      consequence="We drop what was built for it, and go back to the work just as it was proven. That costs nothing. You then choose whether to add it to your app."
      confirmLabel="Go back to the proven work"
      cancelLabel="Keep my request"
    >
      <Undo2 /> Take back my request
    </ConfirmButton>
  );
}
