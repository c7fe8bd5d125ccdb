import type { ReactNode } from "react";
import { BuilderWords } from "@/components/ui/builder-words";
import { ToneIcon } from "@/components/ui/tone";
import type { Question } from "@/lib/domain/goals/proposal";

/** It is on the page while still empty, so that a screen reader hears the first answer arrive. */
export function Questions({ questions, scripted }: { questions: Question[]; scripted: boolean }): ReactNode {
  return (
    <div role="log" aria-label="Your questions" className="space-y-4 text-small not-empty:mt-5">
      {questions.map(({ text, answer }, index) => (
        <div key={index} className="space-y-2">
          <p className="whitespace-pre-line font-medium">
            <span className="font-normal text-soft">You asked:</span> <bdi>{text}</bdi>
          </p>
          {answer === null && (
            <p className="flex gap-2 text-soft">
              <ToneIcon tone="working" className="mt-0.5 size-4" /> The answer is being written.
            </p>
          )}
          {answer?.by === "builder" && <BuilderWords scripted={scripted}>{answer.text}</BuilderWords>}
          {answer?.by === "wheelhouse" && <p className="whitespace-pre-line">{answer.text}</p>}
        </div>
      ))}
    </div>
  );
}
