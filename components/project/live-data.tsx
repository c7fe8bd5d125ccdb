import type { ReactNode } from "react";
import { setLiveServicesAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { standInSentence } from "@/lib/checkout/services/service-words";
import type { Project } from "@/lib/domain/projects/project";
import { liveServicesSentence } from "@/lib/wording/projects/app-spec";

/** It stays on show while it is on, even for an app that has lost its service, so that it can be turned off. */
export function LiveData({ project: { id: projectId, spec, appSettings } }: { project: Project }): ReactNode {
  const services = spec?.services ?? [];
  if (services.length === 0 && !appSettings.usesLiveServices) return null;
  return (
    <Section id="live-data" title="Live data" lead="Which data the copies of your app work on.">
      {appSettings.usesLiveServices ? (
        <Notice tone="attention" title="You let copies use your live data.">
          <p>{liveServicesSentence}</p>
          <p>Give its address and keys under “Test settings”, and add its site to “Allowed sites”.</p>
          <ActionButton action={setLiveServicesAction} fields={{ projectId, live: "false" }}>
            Go back to a stand-in
          </ActionButton>
        </Notice>
      ) : (
        <div className="card space-y-4 p-5 sm:p-6">
          <p>{services.map(standInSentence).join(" ")}</p>
          <p className="text-small text-soft">Keep it this way, unless your app cannot work on a stand-in.</p>
          <ConfirmButton
            action={setLiveServicesAction}
            fields={{ projectId, live: "true" }}
            question="Let copies use your live data?"
            consequence="Copies will get no stand-in. Checks and the builder’s code can then read, change and delete real data, at the sites that you allow. We cannot undo that. What the builder reads can reach the company that runs it."
            confirmLabel="I accept the risk"
            cancelLabel="Keep the stand-in"
          >
            Use my live data instead
          </ConfirmButton>
        </div>
      )}
    </Section>
  );
}
