import type { ReactNode } from "react";
import { BuilderWords } from "@/components/ui/builder-words";
import { Fold } from "@/components/ui/fold";
import { ToneIcon } from "@/components/ui/tone";
import type { TimelineEntry } from "@/lib/owner/goals/views/goal";

type Props = { entries: TimelineEntry[]; scripted: boolean };

const mostShown = 12;

export function Timeline({ entries, scripted }: Props): ReactNode {
  const earlier = entries.slice(mostShown);
  return (
    <>
      <Entries entries={entries.slice(0, mostShown)} scripted={scripted} />
      {earlier.length > 0 && (
        <Fold label={`Show ${earlier.length} earlier`}>
          <Entries entries={earlier} scripted={scripted} />
        </Fold>
      )}
    </>
  );
}

function Entries({ entries, scripted }: Props): ReactNode {
  return (
    <ol className="text-small">
      {entries.map(({ id, tone, sentence, builderSaid, at, when }, index) => (
        <li key={id} className="group flex gap-3">
          <div className="flex w-4 shrink-0 flex-col items-center gap-1 pt-0.5">
            {tone === "neutral" ? (
              <span className="m-1 size-2 shrink-0 rounded-full border-[1.5px] border-edge" />
            ) : (
              <ToneIcon tone={tone} className="size-4" />
            )}
            <span className="mb-0.5 w-px grow bg-line group-last:hidden" />
          </div>
          <div className="min-w-0 space-y-1.5 pb-4">
            <p className={tone === "neutral" ? "text-soft" : undefined}>
              {sentence}{" "}
              {when !== entries[index - 1]?.when && (
                <time dateTime={at} className="block text-caption text-soft">
                  {when}
                </time>
              )}
            </p>
            {builderSaid && <BuilderWords scripted={scripted}>{builderSaid}</BuilderWords>}
          </div>
        </li>
      ))}
    </ol>
  );
}
