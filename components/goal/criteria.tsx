import type { ReactNode } from "react";
import { CriterionProof } from "@/components/proof/criterion-proof";
import { Details } from "@/components/ui/fold";
import { Badge } from "@/components/ui/tone";
import type { CriterionReport } from "@/lib/engine/report/report-criterion";
import { criterionDetails } from "@/lib/owner/goals/views/evidence-words";

/** `action` is what the owner can do about one of them. */
type Props = { criteria: CriterionReport[]; action?: (criterion: CriterionReport) => ReactNode };

export function Criteria({ criteria, action }: Props): ReactNode {
  return (
    <ul className="card divide-y">
      {criteria.map((criterion) => (
        <li key={criterion.number} className="break-inside-avoid px-5 py-4">
          <div className="flex flex-col-reverse items-start justify-between gap-x-4 gap-y-2 sm:flex-row">
            <p dir="auto" className="font-medium">
              {criterion.text}
            </p>
            <Badge tone={criterion.tone}>{criterion.label}</Badge>
          </div>
          <p className="mt-0.5 text-small text-soft">{criterion.sentence}</p>
          <CriterionProof criterion={criterion} />
          {action?.(criterion)}
          <Details text={criterionDetails(criterion)} className="mt-2" />
        </li>
      ))}
    </ul>
  );
}
