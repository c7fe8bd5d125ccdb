import type { ReactNode } from "react";
import { setConsentAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Notice } from "@/components/ui/notice";
import type { Project } from "@/lib/domain/projects/project";

const risk =
  "With no sealed space, the builder’s code can do all that you can. It could read, change or delete any of your files. It could send them over the internet.";

/** The one informed consent to go on where this computer has no sandbox. */
export function Consent({ project: { id: projectId, unconfinedConsent } }: { project: Project }): ReactNode {
  if (unconfinedConsent) {
    return (
      <Notice tone="attention" title="You let the builder work here with no sealed space.">
        <p>{risk}</p>
        <ActionButton action={setConsentAction} fields={{ projectId, consent: "false" }}>
          Take that back
        </ActionButton>
      </Notice>
    );
  }
  return (
    <Notice tone="attention" title="You can go on anyway, but it is a real risk.">
      <p>{risk} It is much safer to fix this computer.</p>
      <ConfirmButton
        action={setConsentAction}
        fields={{ projectId, consent: "true" }}
        question="Let the builder reach all your files?"
        consequence={`${risk} This holds for this project only. You can take it back in the project’s settings.`}
        confirmLabel="I accept the risk"
        cancelLabel="Do not allow it"
      >
        Allow it for this project
      </ConfirmButton>
    </Notice>
  );
}
