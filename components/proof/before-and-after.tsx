import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { ToneIcon, tones } from "@/components/ui/tone";
import type { CheckSetUp } from "@/lib/domain/goals/check-set-up";
import type { Pane } from "@/lib/owner/goals/views/proof-panes";
import { NoPicture, Picture, type Shown } from "./picture";
import { Replay } from "./replay";
import { SetUpList } from "./set-up-list";
import { StepList } from "./step-list";

type Props = { steps: string[]; setUps?: CheckSetUp[]; panes: [Pane, Pane] | null };

/** The steps, and what came of them on each side of the work. `panes` is null until they have been run. */
export function BeforeAndAfter({ steps, setUps = [], panes }: Props): ReactNode {
  const marks = panes?.flatMap(({ stop, tone }) => (stop ? { ...stop, tone } : []));
  return (
    <div className="@container mt-3 space-y-4 empty:hidden">
      {steps.length > 0 && (
        <div>
          <StepList steps={steps} marks={marks} />
          <SetUpList setUps={setUps} />
        </div>
      )}
      {panes && (panes.some(({ picture }) => picture) ? <Pictures panes={panes} /> : <WordsAlone panes={panes} />)}
    </div>
  );
}

function Pictures({ panes }: { panes: Pane[] }): ReactNode {
  const shown = ({ picture, when, label }: Pane): Shown | null =>
    picture && { ...picture, label: `${when}: ${label.toLowerCase()}` };
  const among = panes.flatMap((pane) => shown(pane) ?? []);
  return (
    <div className="grid @md:grid-cols-2 gap-x-4 gap-y-1.5">
      {panes.map((pane) => {
        const picture = shown(pane);
        return (
          <figure key={pane.when} className="row-span-3 grid min-w-0 grid-rows-subgrid @max-md:not-first:pt-2">
            <figcaption className="text-small">
              <Outcome pane={pane} />
            </figcaption>
            {picture ? <Picture picture={picture} among={among} /> : <NoPicture>No picture</NoPicture>}
            <div className="space-y-1">
              <p className="text-caption text-soft">{pane.sentence}</p>
              <Replay pane={pane} />
            </div>
          </figure>
        );
      })}
    </div>
  );
}

function WordsAlone({ panes: [before, after] }: { panes: [Pane, Pane] }): ReactNode {
  const reasons = new Set([before, after].filter(({ tone }) => tone !== "good").map(({ sentence }) => sentence));
  const reason = [...reasons].join(" ").trim();
  return (
    <div>
      <p className="flex w-fit flex-wrap items-center gap-x-2 rounded-lg bg-sunken px-2.5 py-1.5 text-caption sm:gap-x-3 sm:text-small">
        <Outcome pane={before} />
        <ArrowRight className="size-4 text-soft" />
        <Outcome pane={after} />
      </p>
      {reason && <p className="mt-2 text-small">{reason}</p>}
    </div>
  );
}

function Outcome({ pane: { when, tone, label } }: { pane: Pane }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      <span className="text-soft">{when}</span> <ToneIcon tone={tone} className="size-4" />
      <span className={`font-medium ${tones[tone].text}`}>{label}</span>
    </span>
  );
}
