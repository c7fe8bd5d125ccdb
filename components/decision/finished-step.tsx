import type { ReactNode } from "react";
import { Gate, QuietGates } from "@/components/goal/gates";
import { CriterionProof } from "@/components/proof/criterion-proof";
import { BuilderWords } from "@/components/ui/builder-words";
import { Fold } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import type { Verdict } from "@/lib/domain/gates/verdict";
import type { Goal } from "@/lib/domain/goals/goal";
import { reportCriterion } from "@/lib/engine/report/report-criterion";
import { isQuiet, worstFirst } from "@/lib/owner/goals/views/evidence-words";
import { capitalised, count } from "@/lib/wording/count";
import type { SubjectOf } from "@/lib/wording/proposals/wording";
import { EndedPromises } from "./ended-promises";
import { GuardedFile } from "./guarded-file";

const changeWords = { added: "New", changed: "Changed", removed: "Removed" };

export function FinishedStep({ step, goal }: { step: SubjectOf<"keep-task">; goal: Goal }): ReactNode {
  const attempt = goal.attempts.findLast(({ task }) => task === step.task);
  // What stands in the notice above is not said again.
  const isToldAbove = ({ id, findings }: Verdict): boolean =>
    findings.length > 0 &&
    findings.every(({ headline, standing }) =>
      id === "proof" ? standing === "for-owner" && step.endsPromises.length > 0 : step.testChanges.includes(headline),
    );
  const verdicts = attempt?.verdicts.filter((verdict) => !isToldAbove(verdict)) ?? [];
  const scripted = goal.builder.kind === "practice";
  const task = goal.tasks.find(({ number }) => number === step.task);
  const served = goal.criteria
    .filter(({ number }) => task?.criteria.includes(number))
    .map((criterion) => reportCriterion(goal, criterion));
  // An exact replacement is made with no builder, so its summary is not the builder's.
  const isBuilders = !(attempt?.lane === "quick" && task?.replacement);
  return (
    <>
      <EndedPromises ended={step.endsPromises} goal={goal} />
      <TestChanges changes={step.testChanges} />
      <div className="card divide-y *:px-4 *:py-3">
        <div className="space-y-3">
          <BuilderWords scripted={scripted}>
            {[step.title, isBuilders && attempt?.summary].filter(Boolean).join("\n")}
          </BuilderWords>
          {step.reserved.map(({ path }) => (
            <GuardedFile key={path} path={path} />
          ))}
        </div>
        {served.length > 0 && (
          <div>
            <p className="text-caption text-soft">It is for this part of your list</p>
            {served.map((criterion) => (
              <div key={criterion.number} className="mt-0.5 not-last:mb-5">
                <p dir="auto">{criterion.text}</p>
                <CriterionProof criterion={criterion} />
              </div>
            ))}
          </div>
        )}
        {worstFirst(verdicts.filter((verdict) => !isQuiet(verdict))).map((verdict) => (
          <Gate key={verdict.id} verdict={verdict} scripted={scripted} />
        ))}
        <QuietGates verdicts={verdicts} />
        {step.files.length > 0 && (
          <Fold label={`${capitalised(count(step.files.length, "file"))} in this step`}>
            <ul className="space-y-1 text-small">
              {step.files.map(({ path, change }) => (
                <li key={path} className="flex gap-3">
                  <span className="w-16 shrink-0 text-soft">{changeWords[change]}</span> <bdi>{path}</bdi>
                </li>
              ))}
            </ul>
          </Fold>
        )}
      </div>
    </>
  );
}

/** Tests are what guard the app, so a change to them comes before all else. */
function TestChanges({ changes }: { changes: string[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Notice tone="attention" title="This step changes your app’s own tests.">
      <ul className="list-disc space-y-1 pl-4">
        {[...new Set(changes)].map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <p>Say yes only if you meant your app to change in this way.</p>
    </Notice>
  );
}
