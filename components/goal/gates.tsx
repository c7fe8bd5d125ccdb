import { CornerDownRight, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/proof/picture";
import { PicturePair } from "@/components/proof/picture-pair";
import { ReviewerWords } from "@/components/ui/builder-words";
import { Details, Fold } from "@/components/ui/fold";
import { Badge, ToneIcon } from "@/components/ui/tone";
import type { Verdict } from "@/lib/domain/gates/verdict";
import { isQuiet, verdictWords, worstFirst } from "@/lib/owner/goals/views/evidence-words";
import { type FindingGroup, gateView } from "@/lib/owner/goals/views/gate-view";
import { capitalised, count, quoted } from "@/lib/wording/count";

type Telling = { scripted: boolean; past?: boolean };

/** Failures first. Passes are folded away, and so, apart from them, are checks that had nothing to look at. */
export function Gates({ verdicts, ...telling }: { verdicts: Verdict[] } & Telling): ReactNode {
  return (
    <div className="card divide-y">
      {worstFirst(verdicts.filter((verdict) => !isQuiet(verdict))).map((verdict) => (
        <div key={verdict.id} className="px-5 py-4">
          <Gate verdict={verdict} {...telling} />
        </div>
      ))}
      <QuietGates verdicts={verdicts} />
    </div>
  );
}

/** What was found leads. The gate's title is a claim, and would mislead at the head of a failure. */
export function Gate({ verdict, scripted, past }: { verdict: Verdict } & Telling): ReactNode {
  const { tone, label, title, why, outcomes, leftOut, details } = gateView(verdict, past);
  return (
    <div className="break-inside-avoid space-y-2">
      <div className="flex flex-col-reverse items-start justify-between gap-x-4 gap-y-2 sm:flex-row">
        <div className="w-full min-w-0 space-y-3">
          {outcomes.map((outcome) => (
            <Findings key={outcome.next} outcome={outcome} scripted={scripted} />
          ))}
        </div>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {leftOut.map(({ sentence }) => (
        <p key={sentence} className="flex gap-2 text-small text-soft">
          <EyeOff className="mt-0.5 size-4" /> {sentence}
        </p>
      ))}
      <p className="text-small text-soft">
        The check is {quoted(title)}. {why}
      </p>
      <Details text={details} />
    </div>
  );
}

function Findings({
  outcome: { found, more, next },
  scripted,
}: {
  outcome: FindingGroup;
  scripted: boolean;
}): ReactNode {
  return (
    <div className="space-y-1.5">
      {found.map(({ headline, reviewerSays, picture, pictureBefore }) => (
        <div
          key={`${headline}${reviewerSays}${picture}`}
          className={reviewerSays || picture ? "space-y-1.5 pb-1.5" : undefined}
        >
          <p className="font-medium">{headline}</p>
          {reviewerSays && <ReviewerWords scripted={scripted}>{reviewerSays}</ReviewerWords>}
          {picture && pictureBefore && <PicturePair before={pictureBefore} after={picture} about={headline} />}
          {picture && !pictureBefore && (
            <Picture
              picture={{ id: picture, label: "What we saw", alt: `What we saw: ${headline}` }}
              size="max-h-56"
              className="max-w-80"
            />
          )}
        </div>
      ))}
      {more > 0 && <p className="text-small text-soft">We found {count(more, "more", "more")} like this.</p>}
      {next && (
        <p className="flex gap-2 text-small">
          <CornerDownRight className="mt-0.5 size-4 text-soft" /> {next}
        </p>
      )}
    </div>
  );
}

/** Two folded rows for a card. Other verdicts are passed over. */
export function QuietGates({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const passed = verdicts.filter(({ status }) => status === "pass");
  const skipped = verdicts.filter(({ status }) => status === "not-applicable");
  return (
    <>
      <Folded label={`${capitalised(count(skipped.length, "check"))} did not apply`} verdicts={skipped} />
      <Folded label={`${capitalised(count(passed.length, "check"))} passed`} verdicts={passed} />
    </>
  );
}

function Folded({ label, verdicts }: { label: string; verdicts: Verdict[] }): ReactNode {
  if (verdicts.length === 0) return null;
  return (
    <Fold label={label} className="px-5 py-3 print:details-content:[content-visibility:visible]">
      <ul className="space-y-3 pb-2 text-small">
        {verdicts.map(({ id, status, title, headline, why }) => (
          <li key={id} className="flex break-inside-avoid gap-2.5">
            <ToneIcon tone={verdictWords[status].tone} className="mt-0.5 size-4" />
            <div className="min-w-0">
              <p className="font-medium">{headline}</p>
              <p className="text-soft">
                The check is {quoted(title)}. {why}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
