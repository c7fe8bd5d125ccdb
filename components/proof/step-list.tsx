import clsx from "clsx";
import type { ReactNode } from "react";
import { ToneIcon, tones } from "@/components/ui/tone";
import type { Tone } from "@/lib/wording/activity/event-sentence";

/** Words that stand beside one step, which counts from 1. */
export type StepMark = { step: number; tone: Tone; note: string };

type Props = { steps: string[]; marks?: StepMark[]; label?: string; className?: string };

export function curled(step: string): string {
  return step.replace(/"([^"]*)"/g, "“$1”");
}

export function StepList({ steps, marks = [], label = "Steps that check it", className }: Props): ReactNode {
  if (steps.length === 0) return null;
  return (
    <ol aria-label={label} className={clsx("space-y-1 text-small", className)}>
      {steps.map((step, index) => (
        <li key={index} className="flex gap-2.5">
          <span className="mt-px grid size-5 shrink-0 place-items-center rounded-full bg-sunken text-caption text-soft tabular-nums">
            {index + 1}
          </span>{" "}
          <span className="flex min-w-0 flex-wrap items-center gap-x-3">
            <span>{curled(step)}</span>
            {marks
              .filter((mark) => mark.step === index + 1)
              .map(({ tone, note }) => (
                <span key={note} className={clsx("flex items-center gap-1 text-caption", tones[tone].text)}>
                  <ToneIcon tone={tone} className="size-3.5" /> {note}
                </span>
              ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
