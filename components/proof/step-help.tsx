import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import { stepExtras, stepVocabulary } from "@/lib/browser/grammar/vocabulary";
import type { GuideLine } from "@/lib/browser/verbs/verb";

export function StepHelp(): ReactNode {
  return (
    <Fold label="Words that you can use">
      <div className="card space-y-4 p-4 text-small">
        <p>Put one step on each line. Name things as they are shown on the page. End with See, Do not see or Check.</p>
        <Entries entries={stepVocabulary} />
        <p>You can add these to a step.</p>
        <Entries entries={stepExtras} />
      </div>
    </Fold>
  );
}

function Entries({ entries }: { entries: GuideLine[] }): ReactNode {
  return (
    <dl className="divide-y border-t">
      {entries.map(({ word, meaning, example }) => (
        <div key={word} className="grid gap-x-6 py-2 sm:grid-cols-2">
          <dt className="font-medium">{example}</dt>
          <dd className="text-soft">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
