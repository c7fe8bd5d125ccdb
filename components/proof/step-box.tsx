import type { ComponentProps, ReactNode } from "react";
import { ToneIcon } from "@/components/ui/tone";
import { readStep } from "@/lib/browser/grammar/read-steps";
import { splitSteps } from "@/lib/browser/grammar/split-steps";
import { limits } from "@/lib/domain/goals/limits";

const example = 'Open the home page\nClick "…"\nSee "…"';

/** `stuckAt` is a step that is understood, but could not be run. */
type Props = ComponentProps<"textarea"> & { value: string; stuckAt?: number };

/** A text box whose margin numbers each step, and marks those that need a change. A tick would read as "passed". */
export function StepBox({ value, stuckAt, ...area }: Props): ReactNode {
  let counted = 0;
  return (
    <div className="grid leading-7 *:col-start-1 *:row-start-1">
      <textarea
        {...area}
        value={value}
        rows={3}
        placeholder={example}
        spellCheck={false}
        autoCapitalize="sentences"
        className="control resize-none overflow-hidden pl-16 leading-7! aria-invalid:border-attention!"
      />
      {/* An unseen twin of the text wraps as it does, so each mark stands by its line, and the box grows to fit. */}
      <div aria-hidden="true" className="pointer-events-none min-w-0 border border-page/0 py-2 pr-3 pl-16">
        {value.split("\n").map((line, index) => {
          const steps = counted > limits.steps ? [] : splitSteps([line]);
          const first = counted + 1;
          counted += steps.length;
          const isSound = steps.every((step, at) => readStep(step).ok && first + at !== stuckAt);
          return (
            <div key={index} className="relative whitespace-pre-wrap">
              {steps.length > 0 && (
                <span className="absolute -left-16 flex h-7 w-14 items-center justify-end gap-1.5 whitespace-nowrap pr-0.5 text-caption text-soft tabular-nums">
                  {steps.length > 1 ? `${first}–${counted}` : counted}
                  <ToneIcon tone="attention" className={isSound ? "invisible size-4" : "size-4"} />
                </span>
              )}
              <span className="invisible">{`${line} `}</span>
            </div>
          );
        })}
      </div>
    </div>
  );
}
