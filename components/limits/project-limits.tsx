import type { ReactNode } from "react";
import { setProjectLimitsAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Project } from "@/lib/domain/projects/project";
import { AtOnceField } from "./at-once-field";
import { LimitFields } from "./limit-fields";

export function ProjectLimits({ project: { id, limits } }: { project: Project }): ReactNode {
  return (
    <Section id="limits" title="Limits" lead="Each new goal starts with these. You can change them for one goal, too.">
      <ActionForm action={setProjectLimitsAction} fields={{ projectId: id }} className="card p-5 sm:p-6">
        <div className="space-y-5">
          <LimitFields limits={limits} />
          <AtOnceField
            label="How many steps of a goal may be built at once?"
            hint="Only steps that do not depend on each other."
            value={limits.atOnce}
          />
        </div>
        <SubmitButton className="mt-6">Save the limits</SubmitButton>
      </ActionForm>
    </Section>
  );
}
