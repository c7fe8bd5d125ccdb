import type { ReactNode } from "react";
import { StepList, type StepMark } from "@/components/proof/step-list";
import { readSteps } from "@/lib/browser/grammar/read-steps";
import { shownSteps } from "@/lib/browser/grammar/typed-steps";
import { type Criterion, isByEye, lacksCheck } from "@/lib/domain/goals/criterion";
import { hasStuckSteps, plainStepsOf } from "@/lib/domain/goals/step-drafting";
import { StepsOfEarlierWords } from "./reworded";

/** The steps of a draft, for "Check your answers". */
export function PlannedChecks({ criteria }: { criteria: Criterion[] }): ReactNode {
  const written = criteria.filter((criterion) => plainStepsOf(criterion).length > 0);
  const unwritten = criteria.filter(lacksCheck);
  const byEye = criteria.filter(isByEye);
  return (
    <div className="space-y-4">
      {written.map((criterion) => (
        <div key={criterion.number}>
          <p dir="auto" className="mb-1.5 text-small text-soft">
            {criterion.text}
          </p>
          <StepList steps={shownSteps(criterion)} marks={marksOf(criterion)} />
          <StepsOfEarlierWords criterion={criterion} className="mt-2" />
        </div>
      ))}
      {byEye.map(({ number, text }) => (
        <div key={number}>
          <p dir="auto" className="mb-1.5 text-small text-soft">
            {text}
          </p>
          <p className="text-small">You will judge this by eye.</p>
        </div>
      ))}
      {written.length + unwritten.length + byEye.length < criteria.length && (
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

function marksOf(criterion: Criterion): StepMark[] {
  const stuck = hasStuckSteps(criterion) ? (criterion.before?.stoppedAt ?? []) : [];
  const faults = readSteps(plainStepsOf(criterion)).faults.concat(stuck);
  return faults.map(({ step }) => ({ step, tone: "attention", note: "Needs a change" }));
}
