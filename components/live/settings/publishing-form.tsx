"use client";

import { type ReactNode, useState } from "react";
import { setPublishingAction } from "@/app/projects/[projectId]/live/settings/actions";
import { ActionForm } from "@/components/ui/action-form";
import { ButtonLink } from "@/components/ui/button";
import { Choice, Choices } from "@/components/ui/choice";
import { SecretField, TextArea, TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Publishing } from "@/lib/domain/live/live-settings";
import type { LiveSettingsView } from "@/lib/owner/live/views/live-settings";

type Props = Pick<LiveSettingsView, "hosts" | "unfitHosts" | "secretNames"> & {
  projectId: string;
  url: string | null;
  saved: Publishing | null;
};

const technical = { spellCheck: false, autoCapitalize: "none" } as const;

export function PublishingForm({ projectId, url, saved, hosts, unfitHosts, secretNames }: Props): ReactNode {
  const [host, setHost] = useState((hosts.find(({ id }) => id === saved?.host) ?? hosts[0])?.id);
  const chosen = hosts.find(({ id }) => id === host);
  const own = saved && saved.host === host ? saved : null;
  return (
    <ActionForm action={setPublishingAction} fields={{ projectId }}>
      <div className="space-y-6">
        <TextField
          {...technical}
          label="Address of your live site"
          hint="Where visitors find it."
          name="url"
          inputMode="url"
          defaultValue={url ?? ""}
        />
        <Choices legend="Who hosts it?">
          {hosts.map(({ id, label, hint }) => (
            <Choice
              key={id}
              name="host"
              value={id}
              label={label}
              hint={hint}
              checked={id === host}
              onChange={() => setHost(id)}
            />
          ))}
        </Choices>
        {unfitHosts.length > 0 && (
          <p className="text-small text-soft">
            Your app needs a server that runs it. So we do not offer these: {unfitHosts.join(", ")}.
          </p>
        )}
        {chosen?.fields.map(({ name, label, hint, secret, usual }) =>
          secret ? (
            <SecretField
              key={name}
              name={name}
              label={label}
              hint={hint}
              isSaved={own !== null && secretNames.includes(name)}
            />
          ) : (
            <TextField
              {...technical}
              key={name}
              name={name}
              label={label}
              hint={hint}
              defaultValue={own?.answers[name] ?? usual}
            />
          ),
        )}
        {chosen?.takesOtherSecrets && (
          <TextArea
            {...technical}
            label="Secrets"
            hint="One a line, as NAME=value. Only this command gets them. To remove one, leave its value empty."
            name="secrets"
            rows={3}
            placeholder={own && secretNames.length > 0 ? `Saved: ${secretNames.join(", ")}` : undefined}
          />
        )}
      </div>
      <div className="mt-6 flex flex-wrap gap-3">
        <SubmitButton look={saved ? "secondary" : "primary"}>Save how to publish</SubmitButton>
        {saved && (
          <ButtonLink href={`/projects/${projectId}/live/publish`} look="primary">
            Go on to publish
          </ButtonLink>
        )}
      </div>
    </ActionForm>
  );
}
