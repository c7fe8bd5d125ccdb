"use client";

import { type ReactNode, useId, useMemo, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { ToneIcon } from "@/components/ui/tone";
import { readStep, readSteps } from "@/lib/browser/grammar/read-steps";
import { replaceStep, shownSteps, tidySteps } from "@/lib/browser/grammar/typed-steps";
import { type Criterion, isByEye } from "@/lib/domain/goals/criterion";
import { capitalised, count, quoted } from "@/lib/wording/count";
import { ByEyeChoice } from "./by-eye-choice";
import { StepBox } from "./step-box";
import { Trial } from "./trial";

/** One criterion's part of a form. It posts `criterion` and `steps`, and `byEye` where that is offered and ticked. */
export function StepEditor({ criterion, offersByEye }: { criterion: Criterion; offersByEye?: boolean }): ReactNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const saved = shownSteps(criterion).join("\n");
  const [typed, setTyped] = useState(saved);
  const [byEye, setByEye] = useState(isByEye(criterion));
  const [known, setKnown] = useState(saved);
  const { lines, faults } = useMemo(() => readSteps([typed]), [typed]);
  const tidy = useMemo(() => tidySteps(typed).join("\n"), [typed]);
  // Drafted steps arrive while the page is open. They never replace what the owner has typed.
  if (saved !== known) {
    setKnown(saved);
    if (tidy === known) setTyped(saved);
  }
  const trial = tidy === saved ? criterion.before : null;
  const isDrafted = tidy === saved && criterion.check?.kind === "steps" && criterion.check.author === "tester";
  const shownFaults = lines.length > 0 ? faults : [];

  const offer = (step: number, suggestion: string | null): ReactNode =>
    suggestion &&
    readStep(suggestion).ok && (
      <p className="mt-1.5 flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <span id={`${id}-${step}`}>
          Did you mean: <span className="font-medium">{suggestion}</span>
        </span>
        <Button
          aria-describedby={`${id}-${step}`}
          onClick={() => {
            setTyped(replaceStep(typed, step, suggestion));
            box.current?.focus();
          }}
        >
          Use this
        </Button>
      </p>
    );

  return (
    <div>
      <input type="hidden" name="criterion" value={criterion.text} />
      <label htmlFor={id} className="mb-2 block font-medium">
        <span className="sr-only">Steps for: </span>
        <bdi>{criterion.text}</bdi>
      </label>
      <div hidden={byEye}>
        <StepBox
          ref={box}
          id={id}
          name="steps"
          value={typed}
          stuckAt={trial?.outcome === "could-not-check" ? trial.stoppedAt?.step : undefined}
          onChange={({ target }) => setTyped(target.value)}
          aria-describedby={`${id}-status`}
          aria-invalid={shownFaults.length > 0 || undefined}
        />
        <p id={`${id}-status`} role="status" className="mt-2 text-small text-soft">
          {lines.length === 0 && "No steps."}
          {lines.length === 0 &&
            criterion.check?.kind !== "by-eye" &&
            " The tester will write a check for this once the work starts."}
          {shownFaults.length > 0 && "These steps need a change before the work can start."}
          {lines.length > 0 && faults.length === 0 && `${capitalised(count(lines.length, "step"))}, understood.`}
          {isDrafted && " The tester drafted this. Make sure that it is what you mean."}
        </p>
        <ul className="mt-2 space-y-2 empty:hidden">
          {shownFaults.map(({ step, sentence, suggestion }) => (
            <li key={step} className="flex gap-2.5 rounded-lg bg-attention-wash p-3 text-small">
              <ToneIcon tone="attention" className="mt-0.5 size-4" />
              <div className="min-w-0">
                {!readStep(lines[step - 1] ?? "").ok && (
                  <span className="font-medium">
                    Step {step}, {quoted(lines[step - 1] ?? "", 40)}.{" "}
                  </span>
                )}
                {sentence}
                {offer(step, suggestion)}
              </div>
            </li>
          ))}
        </ul>
        {trial && (
          <Trial run={trial}>{trial.stoppedAt && offer(trial.stoppedAt.step, trial.stoppedAt.suggestion)}</Trial>
        )}
      </div>
      {offersByEye && <ByEyeChoice criterion={criterion} isTicked={byEye} onChange={setByEye} />}
    </div>
  );
}
