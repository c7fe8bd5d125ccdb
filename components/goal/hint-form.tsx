import type { ReactNode } from "react";
import { addHintAction } from "@/app/goals/[goalId]/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";

export function HintForm({
  goalId,
  resumes,
  scripted,
}: {
  goalId: string;
  resumes: boolean;
  scripted: boolean;
}): ReactNode {
  return (
    <ActionForm action={addHintAction} fields={{ goalId }} clearWhenDone>
      <TextArea
        alone
        label="Give the builder a hint"
        hint={
          scripted
            ? "A real builder would read it. The scripted one keeps to its script."
            : "Tell it something that you know and it may not."
        }
        name="hint"
        rows={2}
      />
      <SubmitButton className="mt-3">{resumes ? "Send the hint and carry on" : "Send the hint"}</SubmitButton>
    </ActionForm>
  );
}
