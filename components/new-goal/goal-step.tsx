import type { ReactNode } from "react";
import { ActionForm, type FormAction } from "@/components/ui/action-form";
import { TextArea } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Project } from "@/lib/domain/projects/project";
import { StepFrame } from "./step-frame";

type Props = { project: Project; action: FormAction; fields: Record<string, string>; text?: string };

export function GoalStep({ project, action, fields, text }: Props): ReactNode {
  return (
    <StepFrame
      project={project}
      step={1}
      title="What do you want your app to do?"
      lead="Say it as you would to a person, in any language. One change at a time works best."
    >
      <ActionForm action={action} fields={fields}>
        <TextArea
          alone
          label="Your goal"
          hint="For example: Let customers add a gift note to their order."
          name="text"
          rows={5}
          defaultValue={text}
        />
        <SubmitButton look="primary" className="mt-6">
          Save and continue
        </SubmitButton>
      </ActionForm>
    </StepFrame>
  );
}
