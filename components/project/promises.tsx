import type { ReactNode } from "react";
import { restorePromiseAction, retirePromiseAction } from "@/app/projects/[projectId]/actions";
import { Picture } from "@/components/proof/picture";
import { StepList } from "@/components/proof/step-list";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Fold } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { Empty, Section } from "@/components/ui/section";
import { ToneIcon } from "@/components/ui/tone";
import { limits } from "@/lib/domain/goals/limits";
import type { PromiseRow, PromisesView } from "@/lib/owner/projects/views/promises";
import { capitalised, count, quoted } from "@/lib/wording/count";
import { CheckPromises } from "./check-promises";

/** More than this would push the rest of the page out of reach. */
const mostOpen = 4;

export function Promises({ projectId, promises }: { projectId: string; promises: PromisesView }): ReactNode {
  const { active, retired } = promises;
  const older = active.slice(mostOpen);
  const list = (rows: PromiseRow[]): ReactNode => (
    <ul className="card divide-y">
      {rows.map((row) => (
        <Active key={row.id} projectId={projectId} row={row} />
      ))}
    </ul>
  );
  return (
    <Section
      id="promises"
      title="What your app is proven to do"
      lead={active.length > 0 ? "Each of these is a promise. We check it on all later work." : undefined}
    >
      <div role="status" className="not-empty:mb-3">
        <CheckPromises projectId={projectId} promises={promises} />
      </div>
      {active.length > 0 ? (
        list(active.slice(0, mostOpen))
      ) : (
        <Empty>
          No promises {retired.length > 0 ? "stand now" : "yet"}. When you add work to your app, each thing that was
          proven becomes a promise. Later work may not break it.
        </Empty>
      )}
      {older.length > 0 && (
        <Fold label={capitalised(count(older.length, "more promise"))} className="mt-3">
          {list(older)}
        </Fold>
      )}
      {retired.length > 0 && (
        <Fold label={capitalised(count(retired.length, "retired promise"))} className="mt-3">
          <p className="mb-2 text-small text-soft">
            We no longer check these. One that you bring back is checked at once.
          </p>
          <ul className="card divide-y">
            {retired.map(({ id, text }) => (
              <li key={id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-5 py-3">
                <bdi className="min-w-0 grow basis-60">{text}</bdi>
                <ActionButton action={restorePromiseAction} fields={{ projectId, promiseId: id }}>
                  Bring back <span className="sr-only">the promise: {text}</span>
                </ActionButton>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </Section>
  );
}

function Active({ projectId, row }: { projectId: string; row: PromiseRow }): ReactNode {
  const { id, goalId, text, picture, steps, since, standing, tone, label, sentence } = row;
  return (
    <li className="flex items-start gap-x-6 gap-y-2 px-5 py-4 max-sm:flex-col">
      <div className="flex min-w-0 grow gap-3">
        <ToneIcon tone={tone} />
        <div className="min-w-0 space-y-2">
          <p dir="auto" className="font-medium">
            {text}
          </p>
          {standing !== "holds" && (
            <p className="text-small">
              <span className="font-medium">{label}.</span> {sentence}
            </p>
          )}
          <StepList steps={steps} />
          <div className="-mb-2 flex flex-wrap items-center gap-x-4 text-small text-soft">
            <span className="max-sm:basis-full">Since {since}</span>
            <Link href={`/goals/${goalId}/report`} className="link">
              See the proof <span className="sr-only">of: {text}</span>
            </Link>
            <span className="-ml-2.5">
              <ConfirmButton
                action={retirePromiseAction}
                fields={{ projectId, promiseId: id }}
                look="quiet"
                question="Retire this promise?"
                consequence={`We stop checking ${quoted(text, limits.criterionCharacters)}. Later work could break it, and you would not be told. Your app does not change, and you can bring the promise back.`}
                confirmLabel="Retire it"
              >
                Retire <span className="sr-only">the promise: {text}</span>
              </ConfirmButton>
            </span>
          </div>
        </div>
      </div>
      {picture && (
        <Picture
          lazy
          picture={{ id: picture, label: "When it was proven", alt: `Your app when this was proven: ${text}` }}
          size="max-h-44"
          className="shrink-0 sm:w-52"
        />
      )}
    </li>
  );
}
