import type { ReactNode } from "react";
import { requestChangesAction } from "@/app/goals/[goalId]/changes/actions";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Choice, Choices } from "@/components/ui/choice";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { activeCriteria } from "@/lib/domain/goals/goal";
import { canBeTakenOut } from "@/lib/domain/goals/reopen";
import type { GoalView } from "@/lib/owner/goals/views/goal";
import type { Pointable } from "@/lib/owner/goals/views/pointable";
import { goalTitle } from "@/lib/owner/rows";
import { PointAtWork } from "./point-at-work";

type Props = { view: GoalView; pictures: Pointable[]; chosen?: string };

export function AskForChanges({ view: { goal, report }, pictures, chosen }: Props): ReactNode {
  const reportAddress = `/goals/${goal.id}/report`;
  return (
    <div className="mx-auto max-w-2xl space-y-8">
      <PageHeader
        trail={[
          { href: "/", label: "Home" },
          { href: reportAddress, label: goalTitle(goal.text) },
        ]}
        title="Ask for changes"
        lead="The builder carries on from the work so far. Then everything must be proven again."
      />
      {report.scripted && (
        <Notice tone="attention" title="The scripted builder cannot make changes.">
          <p>They go to the real builder that you connect in Settings, and are billed like any other work.</p>
        </Notice>
      )}
      <ActionForm action={requestChangesAction} fields={{ goalId: goal.id }}>
        <div className="space-y-6">
          <TextArea
            alone={pictures.length === 0}
            label="What else must be true?"
            hint="Put each thing on its own line."
            name="text"
            rows={4}
          />
          <PointAtWork pictures={pictures} chosen={chosen} />
          <Choices legend="Untick anything that the builder should take out">
            {activeCriteria(goal).map((criterion) => (
              <Choice
                key={criterion.number}
                type="checkbox"
                name="keep"
                value={criterion.number}
                label={criterion.text}
                hint={canBeTakenOut(criterion) ? undefined : "If you untick this one, we just stop checking it."}
                defaultChecked
              />
            ))}
          </Choices>
          {activeCriteria(goal).map(({ number }) => (
            <input key={number} type="hidden" name="shown" value={number} />
          ))}
        </div>
        <div className="mt-2 flex flex-wrap gap-3">
          <SubmitButton look="primary">Send it back to the builder</SubmitButton>
          <ButtonLink href={reportAddress}>Back to the report</ButtonLink>
        </div>
      </ActionForm>
    </div>
  );
}
