import { Camera } from "lucide-react";
import type { ReactNode } from "react";
import { askForPictureAction, sayWhatToChangeAction } from "@/app/projects/[projectId]/try/actions";
import { PointAtPicture } from "@/components/proof/point-at-picture";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea, TextField } from "@/components/ui/field";
import { Empty, Section } from "@/components/ui/section";
import { SubmitButton } from "@/components/ui/submit-button";
import type { TryView } from "@/lib/owner/try/view";
import { capitalised } from "@/lib/wording/count";
import { describePage } from "@/lib/wording/projects/describe-spot";

type Props = { view: TryView; fields: Record<string, string> };

export function PointAndSay({ view, fields }: Props): ReactNode {
  const { state, picture, place } = view;
  return (
    <Section title="Point at what to change" lead="Get a picture of a page, click a spot on it, and say what you want.">
      {state?.kind === "live" || picture ? (
        <div className="card divide-y">
          <AskForPicture view={view} fields={fields} />
          {picture && (
            <ActionForm
              action={sayWhatToChangeAction}
              fields={{ ...fields, pictureId: picture.id }}
              className="p-5 sm:p-6"
            >
              <p role="status" className="mb-2 font-medium">
                <bdi>{capitalised(describePage(picture.shot))}</bdi>
              </p>
              <PointAtPicture pictureId={picture.id} shot={picture.shot} name="point" />
              <div className="mt-6">
                <TextArea
                  alone
                  label="What should change?"
                  hint="Say what must be true when it is right."
                  name="text"
                  rows={3}
                />
              </div>
              <div className="mt-5 flex flex-wrap items-center gap-x-4 gap-y-2">
                <SubmitButton look="primary">
                  {place.goalId ? "Send it back to the builder" : "Draft a goal"}
                </SubmitButton>
                <p className="text-small text-soft">
                  {place.goalId
                    ? "The builder starts at once. All of the work is then proven again."
                    : "You read the goal before any work starts."}
                </p>
              </div>
            </ActionForm>
          )}
        </div>
      ) : (
        <Empty>You can get a picture once the copy is running.</Empty>
      )}
    </Section>
  );
}

function AskForPicture({ view: { picture }, fields }: Props): ReactNode {
  return (
    <ActionForm action={askForPictureAction} fields={fields} className="p-5 sm:p-6">
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_9rem_auto]">
        <TextField
          alone
          label="Page"
          hint="Such as /basket, or empty for the home page."
          name="page"
          spellCheck={false}
          autoCapitalize="none"
        />
        <label className="block font-medium">
          Screen
          <select name="screen" defaultValue={picture?.shot.screen} className="control mt-2 block h-10.5 font-normal">
            <option value="desktop">Computer</option>
            <option value="phone">Phone</option>
          </select>
        </label>
        <SubmitButton icon={<Camera />} className="h-10.5 justify-self-start">
          Get a picture
        </SubmitButton>
      </div>
    </ActionForm>
  );
}
