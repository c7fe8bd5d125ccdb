import { Trash } from "lucide-react";
import type { ReactNode } from "react";
import { deleteDraftAction } from "@/app/goals/[goalId]/draft/actions";
import { ConfirmButton } from "@/components/ui/confirm-button";
import type { Goal } from "@/lib/domain/goals/goal";

export function DeleteDraft({ goal }: { goal: Goal }): ReactNode {
  return (
    <div className="border-t pt-3 *:-ml-2.5">
      <ConfirmButton
        action={deleteDraftAction}
        fields={{ goalId: goal.id, projectId: goal.projectId }}
        look="quiet"
        question="Delete this draft?"
        consequence="The goal and its list will be gone for good. Nothing in your app changes."
        confirmLabel="Delete it"
      >
        <Trash /> Delete this draft
      </ConfirmButton>
    </div>
  );
}
