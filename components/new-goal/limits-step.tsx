import type { ReactNode } from "react";
import { saveLimitsAction } from "@/app/goals/[goalId]/draft/actions";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Choice, Choices } from "@/components/ui/choice";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import { loopCaps } from "@/lib/model/loop-design";
import type { DraftView } from "@/lib/owner/views/draft";
import { actionAnswers } from "@/lib/words/loop-questions";
import { StepFrame } from "./step-frame";

const { iterations, repeats } = loopCaps;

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
          <TextField
            label="How many tries may it make?"
            hint={`From ${iterations.min} to ${iterations.max}. Each step takes at least one try.`}
            name="maxIterations"
            inputMode="numeric"
            className="max-w-24"
            defaultValue={goal.design.maxIterations}
          />
          <TextField
            label="How many times in a row may the same problem come back?"
            hint={`From ${repeats.min} to ${repeats.max}. Then we stop, and come to you.`}
            name="maxRepeats"
            inputMode="numeric"
            className="max-w-24"
            defaultValue={goal.design.maxRepeats}
          />
        </div>
        <div className="mt-8 flex flex-wrap gap-3">
          <SubmitButton look="primary">Save and continue</SubmitButton>
          <ButtonLink href={`/goals/${goal.id}/draft/check`}>Leave them as they were</ButtonLink>
        </div>
      </ActionForm>
    </StepFrame>
  );
}
