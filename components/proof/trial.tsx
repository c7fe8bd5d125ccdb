import type { ReactNode } from "react";
import { Details } from "@/components/ui/fold";
import { ToneIcon } from "@/components/ui/tone";
import { trialWords } from "@/lib/browser/grammar/typed-steps";
import type { CheckRun } from "@/lib/domain/goals/criterion";
import { Picture } from "./picture";

/** What came of some steps on the app as it is. `children` offer a fix. */
export function Trial({ run, children }: { run: CheckRun; children?: ReactNode }): ReactNode {
  const { tone, title, sentence } = trialWords(run);
  return (
    <div className="mt-3 flex items-start gap-x-5 gap-y-3 rounded-lg border bg-surface p-3 text-small max-sm:flex-col">
      <div className="flex min-w-0 grow gap-2.5">
        <ToneIcon tone={tone} className="mt-0.5 size-4" />
        <div className="min-w-0">
          <p className="font-medium">{title}</p>
          <p className="text-soft">{sentence}</p>
          {children}
          {run.outcome === "could-not-check" && <Details text={run.excerpt} className="mt-2" />}
        </div>
      </div>
      {run.picture && (
        <Picture
          picture={{ id: run.picture, label: "Your app as it is", alt: `Your app as it is. ${title}` }}
          size="max-h-48"
          className="shrink-0 sm:w-56"
        />
      )}
    </div>
  );
}
