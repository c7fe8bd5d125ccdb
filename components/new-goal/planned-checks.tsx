import type { ReactNode } from "react";
import { StepList } from "@/components/proof/step-list";
import type { Criterion } from "@/lib/model/criterion";
import { plainStepsOf } from "@/lib/model/step-drafting";
import { readSteps } from "@/lib/words/steps/read-steps";

/** The steps of a draft, for "Check your answers". */
export function PlannedChecks({ criteria }: { criteria: Criterion[] }): ReactNode {
  const written = criteria.filter((criterion) => plainStepsOf(criterion).length > 0);
  const unwritten = criteria.filter(({ check }) => !check);
  return (
    <div className="space-y-4">
      {written.map((criterion) => (
        <div key={criterion.number}>
          <p className="mb-1.5 text-small text-soft">
            For number {criterion.number}, <bdi>{criterion.text}</bdi>
          </p>
          <StepList
            steps={plainStepsOf(criterion)}
            marks={readSteps(plainStepsOf(criterion)).faults.map(({ step }) => ({
              step,
              tone: "attention",
              note: "Needs a change",
            }))}
          />
        </div>
      ))}
      {written.length + unwritten.length < criteria.length && (
        <p>A check that found a problem will prove it is gone.</p>
      )}
      {unwritten.length === criteria.length ? (
        <p>The tester will write a check for each thing.</p>
      ) : (
        unwritten.length > 0 && <p>The tester will write checks for the rest.</p>
      )}
    </div>
  );
}
