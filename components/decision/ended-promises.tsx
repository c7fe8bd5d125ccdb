import type { ReactNode } from "react";
import { BeforeAndAfter } from "@/components/proof/before-and-after";
import { Notice } from "@/components/ui/notice";
import type { Goal } from "@/lib/model/goal";
import { promisePanes } from "@/lib/owner/views/proof-panes";
import { count } from "@/lib/words/count";
import { reportPromises } from "@/lib/words/report-promises";

/** What the owner would give up, in their own words, and as it looks with and without the step. */
export function EndedPromises({ ended, goal }: { ended: string[]; goal: Goal }): ReactNode {
  if (ended.length === 0) return null;
  const { each } = reportPromises(goal);
  return (
    <Notice tone="attention" title={`This step ends ${count(ended.length, "promise")} that you accepted.`}>
      <p>To retire a promise means that it no longer has to be true, and that we stop checking it.</p>
      {ended.map((text) => {
        const promise = each.find((held) => held.text === text);
        return (
          <div key={text} className="card p-3">
            <p dir="auto" className="font-medium text-body">
              {text}
            </p>
            {promise?.run && <BeforeAndAfter steps={promise.steps} panes={promisePanes(promise)} />}
          </div>
        );
      })}
    </Notice>
  );
}
