import { Redo2 } from "lucide-react";
import type { ReactNode } from "react";
import { bringBackAction } from "@/app/projects/[projectId]/history/actions";
import { ActionForm } from "@/components/ui/action-form";
import { SubmitButton } from "@/components/ui/submit-button";
import { Badge } from "@/components/ui/tone";
import type { NamedChange, TakenOutView } from "@/lib/owner/goals/views/taken-out";

/** What one rollback took out of the app, with the way back for each. */
export function TakenOut({ view: { fields, changes } }: { view: TakenOutView }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <div className="space-y-3 text-small">
      <p className="font-medium">The rollback took these out of your app</p>
      <ul className="divide-y rounded-xl border">
        {changes.map((change) => (
          <li key={change.key} className="px-4 py-3">
            <ActionForm action={bringBackAction} fields={{ ...fields, only: change.commit }}>
              <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
                <div className="min-w-0 grow basis-56">
                  <ChangeName change={change} />
                  {change.isOwn && change.isOut && (
                    <a
                      href={`/projects/${fields.projectId}/history/download?commit=${change.commit}`}
                      download
                      className="inline-flex min-h-6 items-center rounded underline"
                    >
                      Download these files
                    </a>
                  )}
                </div>
                {change.isOut ? (
                  <SubmitButton icon={<Redo2 />}>
                    Bring this back <span className="sr-only">{change.title}</span>
                  </SubmitButton>
                ) : (
                  <Badge tone="neutral">Brought back</Badge>
                )}
              </div>
            </ActionForm>
          </li>
        ))}
      </ul>
      {changes.filter(({ isOut }) => isOut).length > 1 && (
        <ActionForm action={bringBackAction} fields={{ ...fields, only: "" }}>
          <SubmitButton icon={<Redo2 />}>Bring them all back</SubmitButton>
        </ActionForm>
      )}
      {changes.some(({ isOut }) => isOut) && (
        <p className="text-soft">
          What you bring back goes into your app. Your live site stays as it is until you publish.
        </p>
      )}
    </div>
  );
}

export function ChangeName({ change: { title, about } }: { change: NamedChange }): ReactNode {
  return (
    <>
      <p>
        <bdi>{title}</bdi>
      </p>
      <p className="text-soft">{about}</p>
    </>
  );
}
