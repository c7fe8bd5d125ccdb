import type { ReactNode } from "react";
import { connectEmailAction, connectSlackAction, disconnectChannelAction } from "@/app/settings/notices/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { SecretField, TextField } from "@/components/ui/field";
import { Fold } from "@/components/ui/fold";
import { ProblemNotice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { ToneIcon } from "@/components/ui/tone";
import type { ChannelName } from "@/lib/domain/notice";
import type { ChannelsView, ChannelView } from "@/lib/owner/settings/views/channels";

const technical = { spellCheck: false, autoCapitalize: "none" } as const;

export function Channels({ view: { slack, email } }: { view: ChannelsView }): ReactNode {
  return (
    <div className="card divide-y">
      <Channel name="slack" label="Send notices to Slack" view={slack}>
        <ActionForm action={connectSlackAction}>
          <SecretField
            alone
            label="Webhook address"
            hint="In Slack, add an incoming webhook and copy its address. Chat tools that work like it will do too."
            name="url"
          />
          <SubmitButton className="mt-4">Send a test to Slack, and save</SubmitButton>
        </ActionForm>
      </Channel>
      <Channel name="email" label="Send notices by email" view={email}>
        <ActionForm action={connectEmailAction}>
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField {...technical} label="Send to" name="to" inputMode="email" />
            <TextField {...technical} label="Mail server" name="server" placeholder="smtp.example.com:587" />
            <TextField {...technical} label="User name" name="user" />
            <SecretField label="Mail password" name="password" />
          </div>
          <SubmitButton className="mt-4">Send a test email, and save</SubmitButton>
        </ActionForm>
      </Channel>
    </div>
  );
}

type Props = { name: ChannelName; label: string; view: ChannelView; children: ReactNode };

function Channel({ name, label, view, children }: Props): ReactNode {
  if (!view) {
    return (
      <Fold label={label} className="px-5 py-4">
        {children}
      </Fold>
    );
  }
  return (
    <div className="space-y-3 px-5 py-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex min-w-0 gap-3">
          <ToneIcon tone={view.problem ? "attention" : "good"} />
          <span>
            Notices go to <bdi>{view.to}</bdi>.
          </span>
        </p>
        <ActionButton action={disconnectChannelAction} fields={{ channel: name }}>
          Stop sending <span className="sr-only">to {view.to}</span>
        </ActionButton>
      </div>
      {view.problem && <ProblemNotice problem={view.problem} />}
    </div>
  );
}
