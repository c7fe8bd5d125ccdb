import type { ReactNode } from "react";
import { Details, Fold } from "@/components/ui/fold";
import { Badge } from "@/components/ui/tone";
import type { Verdict } from "@/lib/model/verdict";
import { verdictDetails, verdictWords, worstFirst } from "@/lib/owner/views/evidence-words";
import { capitalised, count, quoted } from "@/lib/words/count";

/** Failures first. Passes are folded away, and so, apart from them, are checks that this app does not have. */
export function Gates({ verdicts }: { verdicts: Verdict[] }): ReactNode {
  const passed = verdicts.filter(({ status }) => status === "pass");
  const skipped = verdicts.filter(({ status }) => status === "not-applicable");
  const problems = worstFirst(verdicts.filter((verdict) => !passed.includes(verdict) && !skipped.includes(verdict)));
  return (
    <div className="card divide-y">
      {problems.map((verdict) => (
        <div key={verdict.id} className="px-5 py-4">
          <Gate verdict={verdict} />
        </div>
      ))}
      <Folded label={`${capitalised(count(skipped.length, "check"))} did not apply`} verdicts={skipped} />
      <Folded label={`${capitalised(count(passed.length, "check"))} passed`} verdicts={passed} />
    </div>
  );
}

/** What was found leads. The gate's title is a claim, and would mislead at the head of a failure. */
function Gate({ verdict }: { verdict: Verdict }): ReactNode {
  const { tone, label } = verdictWords[verdict.status];
  return (
    <div className="break-inside-avoid">
      <div className="flex flex-col-reverse items-start justify-between gap-x-4 gap-y-2 sm:flex-row">
        <p className="font-medium">{verdict.headline}</p>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <p className="mt-0.5 text-small text-soft">
        The check is {quoted(verdict.title)}. {verdict.why}
      </p>
      <Details text={verdictDetails(verdict)} className="mt-2" />
    </div>
  );
}

function Folded({ label, verdicts }: { label: string; verdicts: Verdict[] }): ReactNode {
  if (verdicts.length === 0) return null;
  return (
    <Fold label={label} className="px-5 py-3 print:details-content:[content-visibility:visible]">
      <div className="space-y-4 pb-2">
        {verdicts.map((verdict) => (
          <Gate key={verdict.id} verdict={verdict} />
        ))}
      </div>
    </Fold>
  );
}
