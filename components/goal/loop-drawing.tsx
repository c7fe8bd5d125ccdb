import clsx from "clsx";
import {
  BadgeCheck,
  Check,
  ChevronDown,
  Copy,
  Hammer,
  ListChecks,
  type LucideIcon,
  PackagePlus,
  Pause,
  Route,
  ShieldCheck,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import type { Goal } from "@/lib/domain/goals/goal";
import { type LoopStage, loopStages, type StageId } from "@/lib/owner/goals/views/loop-stages";
import type { Tone } from "@/lib/wording/activity/event-sentence";
import { capitalised, count } from "@/lib/wording/count";

const icons: Record<StageId, LucideIcon> = {
  prepare: Copy,
  checks: ListChecks,
  plan: Route,
  build: Hammer,
  judge: ShieldCheck,
  verify: BadgeCheck,
  deliver: PackagePlus,
};

const hereClasses: Record<Tone, string> = {
  working: "border-accent bg-accent text-on-accent ring-accent/20",
  good: "border-accent bg-accent text-on-accent ring-accent/20",
  attention: "border-attention bg-attention text-surface ring-attention/20",
  bad: "border-bad bg-bad text-surface ring-bad/20",
  neutral: "border-soft bg-soft text-surface ring-soft/20",
};

const haltedIcons: Partial<Record<Tone, LucideIcon>> = { bad: X, neutral: Pause };

export const placeWords: Record<LoopStage["place"], string> = {
  passed: "done",
  here: "the work is here",
  ahead: "still to come",
};

/** Across the page where there is room, and down it on a phone. */
export function LoopDrawing({ goal, tone, sentBack }: { goal: Goal; tone: Tone; sentBack: number }): ReactNode {
  return (
    <ol aria-label="Where the work is" className="grid px-5 py-3 md:grid-cols-7 md:px-2 md:pt-16 md:pb-6">
      {loopStages(goal).map(({ id, label, place }, index) => {
        const Icon = { passed: Check, here: haltedIcons[tone] ?? icons[id], ahead: icons[id] }[place];
        return (
          <li
            key={id}
            aria-current={place === "here" ? "step" : undefined}
            className="relative flex items-center gap-3 max-md:h-11 md:flex-col md:gap-2.5"
          >
            {index > 0 && (
              <span
                className={clsx(
                  "absolute bottom-1/2 left-3.75 h-full w-0.5 md:top-4.25 md:-left-1/2 md:h-0.5 md:w-full",
                  place === "ahead" ? "bg-line" : "bg-accent/50",
                )}
              />
            )}
            <span
              className={clsx(
                "z-1 grid size-8 shrink-0 place-items-center rounded-full border transition-colors md:size-9",
                place === "passed" && "border-accent/40 bg-accent-wash text-accent",
                place === "here" && ["ring-4", hereClasses[tone]],
                place === "ahead" && "bg-surface text-soft",
              )}
            >
              <Icon className="size-4" />
            </span>
            <span className={clsx("text-small md:text-center", place === "here" ? "font-semibold" : "text-soft")}>
              {label}
              <span className="sr-only">: {placeWords[place]}.</span>
            </span>
            {id === "build" && <WayBack sentBack={sentBack} />}
          </li>
        );
      })}
    </ol>
  );
}

/** The arrow from Check back to Build. */
function WayBack({ sentBack }: { sentBack: number }): ReactNode {
  return (
    <span
      className={clsx(
        "absolute border-[1.5px] border-current text-caption",
        "max-md:top-1/2 max-md:left-26 max-md:h-full max-md:w-6 max-md:rounded-r-xl max-md:border-l-0",
        "md:bottom-[calc(100%+0.5rem)] md:left-1/2 md:h-5 md:w-full md:rounded-t-xl md:border-b-0",
        sentBack > 0 ? "text-attention" : "border-dashed text-edge",
      )}
    >
      <ChevronDown className="absolute size-4 max-md:-top-[8.5px] max-md:-left-1.5 max-md:rotate-90 md:-bottom-1.5 md:-left-[8.5px]" />
      <span
        className={clsx(
          "absolute whitespace-nowrap max-md:top-1/2 max-md:left-8 max-md:-translate-y-1/2 md:-top-6 md:left-1/2 md:-translate-x-1/2",
          sentBack > 0 ? "font-medium" : "text-soft",
        )}
      >
        {sentBack > 0 ? `${capitalised(count(sentBack, "try", "tries"))} sent back` : "Sent back if it fails"}
      </span>
    </span>
  );
}
