import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { ToneIcon } from "@/components/ui/tone";
import type { AlsoChanged as Change } from "@/lib/engine/report/report-changes";
import { alsoChangedLead } from "@/lib/owner/goals/views/evidence-words";
import { PicturePair } from "./picture-pair";

export function AlsoChanged({ changes }: { changes: Change[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Section id="also-changed" title="What else changed" lead={alsoChangedLead(changes)}>
      <ul className="card divide-y">
        {changes.map(({ sentence, before, after }) => (
          <li key={sentence} className="break-inside-avoid px-5 py-4">
            <p className="flex gap-2.5 font-medium">
              <ToneIcon tone="attention" className="mt-1 size-4" /> <span className="min-w-0">{sentence}</span>
            </p>
            <PicturePair before={before} after={after} about={sentence} />
          </li>
        ))}
      </ul>
    </Section>
  );
}
