import type { ReactNode } from "react";
import type { CriterionReport } from "@/lib/engine/report/report-criterion";
import { pagePairWords } from "@/lib/owner/goals/views/evidence-words";
import { criterionPanes } from "@/lib/owner/goals/views/proof-panes";
import { BeforeAndAfter } from "./before-and-after";
import { PicturePair } from "./picture-pair";

/** Its check on each side of the work or, for one that the owner judges by eye, the pages. */
export function CriterionProof({ criterion }: { criterion: CriterionReport }): ReactNode {
  const { steps, setUps, before, pagePairs } = criterion;
  return (
    <>
      <BeforeAndAfter steps={steps} setUps={setUps} panes={before && criterionPanes(criterion)} />
      {pagePairs.map((pair) => (
        <div key={pagePairWords(pair)} className="mt-4">
          <p className="-mb-2 font-medium text-small">{pagePairWords(pair)}</p>
          <PicturePair before={pair.before} after={pair.after} about={pagePairWords(pair)} />
        </div>
      ))}
    </>
  );
}
