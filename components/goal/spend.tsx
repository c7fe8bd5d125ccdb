import type { ReactNode } from "react";
import type { Goal } from "@/lib/model/goal";
import { formatCost, spendSentence } from "@/lib/words/spend";

export function Spend({ goal: { attempts, capsCountFrom, design, usage, builder } }: { goal: Goal }): ReactNode {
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
    </dl>
  );
}
