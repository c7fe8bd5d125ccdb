import clsx from "clsx";
import type { ReactNode } from "react";
import { ToneIcon } from "@/components/ui/tone";
import type { StagePart } from "@/lib/owner/goals/views/loop-stages";
import type { Tone } from "@/lib/wording/activity/event-sentence";
import { placeWords } from "./loop-drawing";

type Props = { label: string; groups: StagePart[]; tone: Tone; className?: string };

/** Where the work is among the checks. One that is behind it has run, which is not to say that it passed. */
export function GateGroups({ label, groups, tone, className }: Props): ReactNode {
  return (
    <ol aria-label={label} className={clsx("flex gap-x-8 gap-y-2 text-small", className)}>
      {groups.map(({ label, place }) => (
        <li
          key={label}
          aria-current={place === "here" ? "step" : undefined}
          className="flex items-center gap-2.5 text-soft aria-[current]:font-medium aria-[current]:text-ink"
        >
          {place === "here" ? (
            <ToneIcon tone={tone} className="size-4" />
          ) : (
            <span
              className={clsx(
                "m-1 size-2 shrink-0 rounded-full border",
                place === "passed" ? "border-accent bg-accent" : "border-edge",
              )}
            />
          )}
          {label}
          <span className="sr-only">: {placeWords[place]}.</span>
        </li>
      ))}
    </ol>
  );
}
