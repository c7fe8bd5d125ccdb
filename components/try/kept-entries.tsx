import { Save } from "lucide-react";
import type { ReactNode } from "react";
import {
  keepEntriesAction,
  stopKeepingEntriesAction,
  throwEntriesAwayAction,
} from "@/app/projects/[projectId]/try/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Details } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { TryView } from "@/lib/owner/try/view";

type Props = { view: TryView; fields: Record<string, string> };

export function KeptEntries({ view: { kept, state }, fields }: Props): ReactNode {
  const { isOn, hasEntries, startedWith, sentence, warnings } = kept;
  const runs = state?.kind === "starting" || state?.kind === "live";
  return (
    <Section title="What you enter">
      <div className="card space-y-4 p-5 sm:p-6">
        <div role="status" className="space-y-3 empty:hidden">
          {warnings.map(({ title, lines, details }) => (
            <Notice key={title} tone="attention" title={title}>
              <div className="space-y-1 break-words">
                {[...new Set(lines)].map((line) => (
                  <p key={line}>{line}</p>
                ))}
              </div>
              <Details text={details} />
            </Notice>
          ))}
        </div>
        <div>
          {startedWith && <p className="font-medium">{startedWith}</p>}
          <p className="text-soft">{sentence}</p>
        </div>
        <div className="flex flex-wrap items-start gap-3">
          {hasEntries ? (
            <>
              <ConfirmButton
                action={throwEntriesAwayAction}
                fields={fields}
                question="Throw away what you entered?"
                consequence={`You cannot get it back. ${runs ? "We start a new copy" : "The next copy starts"} with only the sample data, and keep what you enter from then on.`}
                confirmLabel="Throw it away"
              >
                Go back to the sample data
              </ConfirmButton>
              <ConfirmButton
                action={stopKeepingEntriesAction}
                fields={fields}
                question="Stop keeping what you enter?"
                consequence="What we have kept is thrown away too, and you cannot get it back."
                confirmLabel="Stop and throw it away"
              >
                Stop keeping it
              </ConfirmButton>
            </>
          ) : (
            <ActionButton
              action={isOn ? stopKeepingEntriesAction : keepEntriesAction}
              fields={fields}
              icon={!isOn && <Save />}
            >
              {isOn ? "Stop keeping it" : "Keep what I enter"}
            </ActionButton>
          )}
        </div>
        <p className="text-small text-soft">
          It stays out of your app, its checks and your live site. The builder sees none of it, but for the words at a
          spot that you point at. You may have to sign in again in each new copy.
        </p>
      </div>
    </Section>
  );
}
