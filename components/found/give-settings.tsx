import { FileKey } from "lucide-react";
import type { ReactNode } from "react";
import { giveSettingsAction, shareSettingsFileAction } from "@/app/projects/[projectId]/look-actions";
import { ActionForm } from "@/components/ui/action-form";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import type { MissingSettings } from "@/lib/owner/projects/views/found";
import { quoted } from "@/lib/wording/count";

type Props = { missing: MissingSettings; projectId: string /** The goal that goes on afterwards. */; goalId?: string };

export function GiveSettings({ missing: { names, files }, projectId, goalId }: Props): ReactNode {
  const fields = { projectId, ...(goalId && { goalId }) };
  const isOne = names.length === 1;
  return (
    <div className="space-y-4">
      <ActionForm action={giveSettingsAction} fields={fields} className="space-y-3">
        <p>
          {isOne ? "Give it a test value here." : "Give each a test value here."} Look in the settings of the place
          where your app was made. The builder’s code can read what you type, so never use a live key.
        </p>
        {names.map((name) => (
          <TextField
            key={name}
            alone={isOne}
            label={name}
            name={`setting:${name}`}
            spellCheck={false}
            autoCapitalize="none"
          />
        ))}
        <SubmitButton look="primary">{goalId ? "Save and carry on" : "Save and look again"}</SubmitButton>
      </ActionForm>
      {files.map((file) => (
        <div key={file} className="space-y-2">
          <p>
            Or use your private file <bdi>{quoted(file)}</bdi>, which has {isOne ? "this setting" : "some of these"}.
          </p>
          <ConfirmButton
            action={shareSettingsFileAction}
            fields={{ ...fields, file }}
            question={`Share your file ${quoted(file)}?`}
            consequence="Copies of your app will get it. The builder could read it, so what is in it could reach the company that runs the builder. Do not share it if it holds keys to real money."
            confirmLabel="Share this file"
            cancelLabel="Keep it private"
          >
            <FileKey /> Share {quoted(file)}
          </ConfirmButton>
        </div>
      ))}
    </div>
  );
}
