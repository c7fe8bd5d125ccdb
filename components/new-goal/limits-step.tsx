import type { ReactNode } from "react";
import { saveLimitsAction } from "@/app/goals/[goalId]/draft/actions";
import { LimitFields } from "@/components/limits/limit-fields";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Choice, Choices } from "@/components/ui/choice";
import { SubmitButton } from "@/components/ui/submit-button";
import type { DraftView } from "@/lib/owner/goals/views/draft";
import { actionAnswers } from "@/lib/policy/in-force/loop-questions";
import { StepFrame } from "./step-frame";
import { TriggerChoice } from "./trigger-choice";

export function LimitsStep({ view: { goal, project } }: { view: DraftView }): ReactNode {
  return (
    <StepFrame
      project={project}
      step={4}
      title="How should the work run?"
      lead="Lower limits cost less, but may stop the work before it is done."
    >
      <ActionForm action={saveLimitsAction} fields={{ goalId: goal.id }}>
        <div className="space-y-6">
          <TriggerChoice design={goal.design} />
          <Choices legend="What does the builder do?">
            {Object.entries(actionAnswers).map(([value, label]) => (
              <Choice
                key={value}
                name="approach"
                value={value}
                label={label}
                defaultChecked={value === goal.design.action}
              />
            ))}
          </Choices>
          <LimitFields limits={goal.design} />
        </div>
        <div className="mt-8 flex flex-wrap gap-3">
          <SubmitButton look="primary">Save and continue</SubmitButton>
          <ButtonLink href={`/goals/${goal.id}/draft/check`}>Leave them as they were</ButtonLink>
        </div>
      </ActionForm>
    </StepFrame>
  );
}
