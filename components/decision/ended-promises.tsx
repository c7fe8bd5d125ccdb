import type { ReactNode } from "react";
import { BeforeAndAfter } from "@/components/proof/before-and-after";
import { Notice } from "@/components/ui/notice";
import type { Goal } from "@/lib/domain/goals/goal";
import { reportPromises } from "@/lib/engine/report/report-promises";
import { promisePanes } from "@/lib/owner/goals/views/proof-panes";

/** What the owner would give up, in their own words, and as it looks with and without the step. */
export function EndedPromises({ ended, goal }: { ended: string[]; goal: Goal }): ReactNode {
  if (ended.length === 0) return null;
  const { each } = reportPromises(goal);
  return (
    <div className="card divide-y overflow-hidden">
      <Notice tone="attention" title="What you would give up" className="rounded-none!">
        <p>To retire a promise means that it no longer has to be true, and that we stop checking it.</p>
      </Notice>
      {ended.map((text) => {
        const promise = each.find((held) => held.text === text);
        return (
          <div key={text} className="px-4 py-3">
            <p dir="auto" className="font-medium">
              {text}
            </p>
            {promise?.run && <BeforeAndAfter steps={promise.steps} panes={promisePanes(promise)} />}
          </div>
        );
      })}
    </div>
  );
}
