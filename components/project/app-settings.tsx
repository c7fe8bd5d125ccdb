import type { ReactNode } from "react";
import { setAppCommandsAction, setTestSettingsAction } from "@/app/projects/[projectId]/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import { limits } from "@/lib/domain/goals/limits";
import type { Project } from "@/lib/domain/projects/project";
import { writeTestSettings } from "@/lib/wording/typed/test-settings";
import { LiveData } from "./live-data";
import { TestAccount } from "./test-account";

const technical = { spellCheck: false, autoCapitalize: "none" } as const;

export function AppSettings({ project }: { project: Project }): ReactNode {
  const { id: projectId, appSettings, spec } = project;
  const hasStandIn = Boolean(spec?.services.length) && !appSettings.usesLiveServices;
  const { start, seed, variables, account } = appSettings;
  return (
    <>
      <Section
        id="running"
        title="Running your app (advanced)"
        lead="How we start a copy of your app, for checks and for you to try. Most apps need nothing here."
      >
        <ActionForm action={setAppCommandsAction} fields={{ projectId }} className="card p-5 sm:p-6">
          <div className="space-y-4">
            <TextField
              {...technical}
              label="Start command"
              hint="Leave it empty, and we work it out from your app’s files."
              name="start"
              defaultValue={start ?? ""}
              className="font-mono sm:text-small"
            />
            <TextField
              {...technical}
              label="Command that adds test data"
              hint="It runs in the copy, before the app starts."
              name="seed"
              defaultValue={seed ?? ""}
              className="font-mono sm:text-small"
            />
          </div>
          <SubmitButton className="mt-6">Save how it starts</SubmitButton>
        </ActionForm>
      </Section>
      <LiveData project={project} />
      <Section
        id="test-settings"
        title="Test settings"
        lead="Keys and addresses that only you can give. We fill in the rest for each copy of your app."
      >
        <ActionForm action={setTestSettingsAction} fields={{ projectId }} className="card p-5 sm:p-6">
          <Notice
            tone="attention"
            title={
              appSettings.usesLiveServices
                ? "Put no live keys here but those of your database."
                : "Never put live keys here."
            }
          >
            <p>
              The builder’s code can read these, so use test keys where you can.{" "}
              {hasStandIn && "Leave out your database: copies use a stand-in, whatever you put here."}
            </p>
          </Notice>
          <div className="mt-5 [&_textarea]:font-mono sm:[&_textarea]:text-small">
            <TextArea
              {...technical}
              alone
              label="Names and values"
              hint={`Paste up to ${limits.testSettings} lines, each as NAME=value.`}
              name="lines"
              rows={4}
              defaultValue={writeTestSettings(variables)}
            />
          </div>
          <SubmitButton className="mt-6">Save the test settings</SubmitButton>
        </ActionForm>
      </Section>
      <Section
        id="test-account"
        title="Test account"
        lead="If your app has a sign-in, checks use this account. The builder’s code sees it, so never use a real one."
      >
        <TestAccount
          projectId={projectId}
          hasPassword={Boolean(account?.password)}
          saved={account && { username: account.username, steps: account.steps.join("\n") }}
        />
      </Section>
    </>
  );
}
