import type { ReactNode } from "react";
import {
  makeWebhookKeyAction,
  setLookingAction,
  turnWebhookOffAction,
} from "@/app/projects/[projectId]/live/settings/actions";
import { AllowedFiles } from "@/components/live/held-files";
import { LiveFrame } from "@/components/live/live-frame";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Choice, Choices } from "@/components/ui/choice";
import { Section } from "@/components/ui/section";
import { ShownOnce } from "@/components/ui/shown-once";
import { SubmitButton } from "@/components/ui/submit-button";
import { lookIntervals } from "@/lib/domain/live/live-settings";
import type { Project } from "@/lib/domain/projects/project";
import type { LiveSettingsView } from "@/lib/owner/live/views/live-settings";
import { dollars } from "@/lib/wording/amounts";
import { PublishingForm } from "./publishing-form";
import { WatchingForm } from "./watching-form";
import { WebhookAddress } from "./webhook-address";

const intervalLabels: Record<(typeof lookIntervals)[number], string> = {
  5: "Every five minutes",
  60: "Every hour",
  1440: "Every day",
};

export function LiveSettings({ project, view }: { project: Project; view: LiveSettingsView }): ReactNode {
  const { id: projectId, live, limits } = project;
  return (
    <LiveFrame
      project={project}
      title="Live site settings"
      lead="How your app gets online, and how we keep an eye on it."
    >
      <Section
        title="How to publish"
        lead="Keys that you give here are used for this alone. The builder never sees them."
      >
        <PublishingForm
          projectId={projectId}
          url={live.url}
          saved={live.publishing}
          hosts={view.hosts}
          unfitHosts={view.unfitHosts}
          secretNames={view.secretNames}
        />
      </Section>
      <AllowedFiles projectId={projectId} allowed={live.publishing?.allowed ?? []} />
      <Section
        title="What to watch"
        lead="We watch for pages that fail, go blank or get slow. We also check links, pictures and promises."
      >
        <WatchingForm project={project} />
      </Section>
      <Section
        title="Between releases"
        lead="We can look for problems while Wheelhouse is open. A fix is never published without you."
      >
        <ActionForm action={setLookingAction} fields={{ projectId }}>
          <div className="space-y-6">
            <Choices legend="What starts a look?">
              <Choice
                name="every"
                value=""
                label="Only I do, or my webhook"
                defaultChecked={live.lookEveryMinutes === null}
              />
              {lookIntervals.map((minutes) => (
                <Choice
                  key={minutes}
                  name="every"
                  value={minutes}
                  label={intervalLabels[minutes]}
                  defaultChecked={live.lookEveryMinutes === minutes}
                />
              ))}
            </Choices>
            <Choices legend="What do we do about the top problem?">
              <Choice
                name="onProblem"
                value="draft"
                label="Draft a goal"
                hint="It costs nothing until you start it."
                defaultChecked={live.onProblem === "draft"}
              />
              <Choice
                name="onProblem"
                value="start"
                label="Draft a goal, and start it"
                hint={`One at a time, with your dial and limits. Each may cost up to ${dollars(limits.maxDollars)}.`}
                defaultChecked={live.onProblem === "start"}
              />
            </Choices>
          </div>
          <SubmitButton className="mt-6">Save these answers</SubmitButton>
        </ActionForm>
      </Section>
      <Section
        id="webhook"
        title="Webhook (advanced)"
        lead="Lets another program report a fault, ask for a look, or start a goal that waits for it."
      >
        <div className="card space-y-4 p-5 sm:p-6">
          {view.hasWebhook && <WebhookAddress {...view.webhookAt} />}
          {view.hasWebhook && (
            <p className="text-small">
              POST JSON to it, signed as Standard Webhooks describes. To report a fault, send{" "}
              <code>{'{"message": "…"}'}</code>.
            </p>
          )}
          <ShownOnce
            key={projectId}
            action={makeWebhookKeyAction}
            fields={{ projectId }}
            label="Signing key"
            hint="Copy it now. It is not shown again."
          >
            {view.hasWebhook ? "Replace the key" : "Turn the webhook on"}
          </ShownOnce>
          {view.hasWebhook && (
            <ActionButton action={turnWebhookOffAction} fields={{ projectId }}>
              Turn it off
            </ActionButton>
          )}
        </div>
      </Section>
    </LiveFrame>
  );
}
