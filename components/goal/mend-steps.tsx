import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { mendStepsAction } from "@/app/goals/[goalId]/actions";
import { SetUpEditors } from "@/components/proof/set-up-editors";
import { StepEditor } from "@/components/proof/step-editor";
import { StepHelp } from "@/components/proof/step-help";
import { ActionForm } from "@/components/ui/action-form";
import { SubmitButton } from "@/components/ui/submit-button";
import { type Criterion, setUpsOf } from "@/lib/domain/goals/criterion";

/** The way out for a goal that is blocked on steps which could not be run. */
export function MendSteps({ goalId, criteria }: { goalId: string; criteria: Criterion[] }): ReactNode {
  return (
    <ActionForm action={mendStepsAction} fields={{ goalId }} className="max-w-2xl">
      <div className="space-y-5">
        {criteria.map((criterion) => (
          <StepEditor key={criterion.number} criterion={criterion} />
        ))}
        <SetUpEditors known={criteria.flatMap(({ check }) => setUpsOf(check))} />
        <StepHelp />
        <SubmitButton look="primary" icon={<Play />}>
          Save the steps and carry on
        </SubmitButton>
      </div>
    </ActionForm>
  );
}
