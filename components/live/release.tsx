import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import {
  keepLiveAction,
  lookAgainAction,
  markReleaseSeenAction,
  rollBackAction,
  vouchAction,
} from "@/app/projects/[projectId]/live/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Fact, Facts } from "@/components/ui/facts";
import { Details, Fold } from "@/components/ui/fold";
import { Badge } from "@/components/ui/tone";
import type { ReleaseView } from "@/lib/owner/live/views/live";
import { HealthChart } from "./health-chart";
import { HeldFiles } from "./held-files";
import { RollbackChanges } from "./rollback-changes";

export function LatestRelease({ release }: { release: ReleaseView }): ReactNode {
  const { status } = release;
  return (
    <div className="card space-y-6 p-5 sm:p-6">
      <div role="status">
        <Badge tone={status.tone}>{status.label}</Badge>
        <p className="mt-2 font-medium">{status.sentence}</p>
        {status.next && <p className="mt-1 text-soft">{status.next}</p>}
        <Elsewhere release={release} />
      </div>
      <RollbackChanges release={release} />
      <Choices release={release} />
      <Evidence release={release} isLatest />
    </div>
  );
}

export function EarlierRelease({ release }: { release: ReleaseView }): ReactNode {
  return (
    <li className="space-y-2 px-5 py-4">
      <p className="flex flex-wrap items-center justify-between gap-2 text-small text-soft">
        {release.when} <Badge tone={release.status.tone}>{release.status.label}</Badge>
      </p>
      <p className="text-small">{release.status.sentence}</p>
      <Elsewhere release={release} />
      <RollbackChanges release={release} />
      <Fold label="What we measured">
        <Evidence release={release} />
      </Fold>
    </li>
  );
}

function Elsewhere({ release: { elsewhere } }: { release: ReleaseView }): ReactNode {
  if (!elsewhere) return null;
  return (
    <p className="mt-1 text-small text-soft">
      This was for your old address, <bdi>{elsewhere}</bdi>. It says nothing of the new one.
    </p>
  );
}

function Choices({
  release: { id: releaseId, state, seen, canRollBack, canLookAgain, canVouch, changesDatabase },
}: {
  release: ReleaseView;
}): ReactNode {
  const fields = { releaseId };
  const isUnread = state === "ended" && !seen;
  if (!canRollBack && !canLookAgain && !isUnread) return null;
  return (
    <div className="flex flex-wrap gap-3">
      {canLookAgain && (
        <ActionButton action={lookAgainAction} fields={fields}>
          Look again
        </ActionButton>
      )}
      {canVouch && (
        <ConfirmButton
          action={vouchAction}
          fields={fields}
          question="Have you seen the change on your live site?"
          consequence="We then count this as your last good version, and go back to it if a later one is worse."
          confirmLabel="Yes, it is live"
          confirmLook="primary"
          cancelLabel="Not yet"
        >
          I can see that it is live
        </ConfirmButton>
      )}
      {canRollBack && (
        <ConfirmButton
          action={rollBackAction}
          fields={fields}
          question="Go back to the last good version?"
          consequence={`We take this release out of your app, publish again, and check the site.${changesDatabase ? " Your database stays as this release left it. The old version may not work with it." : ""}`}
          confirmLabel="Roll it back"
          cancelLabel="Not now"
        >
          <Undo2 /> Roll back
        </ConfirmButton>
      )}
      {state === "asking" && (
        <ActionButton action={keepLiveAction} fields={fields}>
          Keep it live
        </ActionButton>
      )}
      {isUnread && (
        <ActionButton action={markReleaseSeenAction} fields={fields}>
          I have read this
        </ActionButton>
      )}
    </div>
  );
}

function Evidence({ release, isLatest }: { release: ReleaseView; isLatest?: boolean }): ReactNode {
  const { bars, worse, measured, notes, details, heldBack, stoppedBy } = release;
  const releaseId = isLatest ? release.id : undefined;
  return (
    <div className="space-y-4">
      <HealthChart bars={bars} measured={measured} />
      {measured.length + heldBack.length + stoppedBy.length > 0 && (
        <div className="border-t text-small">
          <Facts>
            <Lines term="What got worse" lines={worse} />
            {stoppedBy.length > 0 && (
              <Fact term="What stopped it">
                <HeldFiles files={stoppedBy} releaseId={releaseId} />
              </Fact>
            )}
            {measured.map(({ title, sentence }) => (
              <Fact key={title} term={title}>
                {sentence}
              </Fact>
            ))}
            <Lines term="Worth knowing" lines={notes} />
            {heldBack.length > 0 && (
              <Fact term="Held back">
                <HeldFiles files={heldBack} releaseId={releaseId} />
              </Fact>
            )}
          </Facts>
        </div>
      )}
      <Details text={details} />
    </div>
  );
}

function Lines({ term, lines }: { term: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <Fact term={term}>
      <ul className="space-y-1">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Fact>
  );
}
