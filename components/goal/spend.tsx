import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { type Goal, isClosed } from "@/lib/model/goal";
import type { DialView } from "@/lib/owner/views/dial";
import { dialNames } from "@/lib/policy/dial";
import { formatCost, spendSentence } from "@/lib/words/spend";

export function Spend({ goal, dial }: { goal: Goal; dial: DialView }): ReactNode {
  const { attempts, capsCountFrom, design, usage, builder } = goal;
  // Carrying on gives a fresh allowance, so only the tries since then count toward the limit.
  const counted = attempts.length - capsCountFrom;
  return (
    <dl className="flex flex-wrap gap-x-10 gap-y-1.5 px-5 py-3.5 text-small sm:px-6">
      <div className="flex gap-2">
        <dt className="shrink-0 text-soft">Tries</dt>
        <dd className="tabular-nums">
          <span className="font-medium">{counted}</span> of at most {design.maxIterations}
          {capsCountFrom > 0 && <span className="text-soft">, and {capsCountFrom} before you told us to go on</span>}
        </dd>
      </div>
      <div className="flex gap-2">
        <dt className="shrink-0 text-soft">Spent</dt>
        <dd>
          <span className="font-medium tabular-nums">{formatCost(usage)}</span>
          {usage.cost === null && <span className="text-soft">. {spendSentence(usage)}</span>}
          {builder.kind === "practice" && <span className="text-soft">, as practice is free</span>}
        </dd>
      </div>
      {!isClosed(goal) && (
        <div className="flex gap-2">
          <dt className="shrink-0 text-soft">Runs as</dt>
          <dd>
            {goal.dial ? (
              <span className="font-medium">{dialNames[dial.effective]}</span>
            ) : (
              <Link href={`/projects/${goal.projectId}#dial`} className="link font-medium">
                {dialNames[dial.effective]}
              </Link>
            )}
          </dd>
        </div>
      )}
    </dl>
  );
}
