import clsx from "clsx";
import type { ReactNode } from "react";
import { type Bar, chartPeriods } from "@/lib/domain/live/release";
import { percent, seconds } from "@/lib/wording/live/figures";
import { phaseTitles, type ReleaseReport } from "@/lib/wording/live/release-report";

type Measure = {
  title: string;
  colour: string;
  /** The axis goes at least this high, so that nothing looks large by standing alone. */
  leastTop: number;
  of: (bars: Bar[]) => number | null;
  /** The report's own figure for a phase that is over, whose bars also hold any first scare. */
  reported: (phase: ReleaseReport["measured"][number]) => number | null;
  written: (value: number) => string;
};

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const measures: Measure[] = [
  {
    title: "Visits that failed",
    colour: "bg-bad",
    leastTop: 0.2,
    of: (bars) =>
      bars.some(({ requests }) => requests > 0)
        ? sum(bars.map(({ failed }) => failed)) / sum(bars.map(({ requests }) => requests))
        : null,
    reported: ({ failedShare }) => failedShare,
    written: percent,
  },
  {
    title: "Time to load a page",
    colour: "bg-accent",
    leastTop: 100,
    of: (bars) => {
      const times = bars.flatMap(({ ms }) => ms ?? []).sort((one, other) => one - other);
      return times[Math.floor(times.length / 2)] ?? null;
    },
    reported: ({ ms }) => ms,
    written: seconds,
  },
];

/** One bar for each round of visits. The figure under each phase says the same in words. */
export function HealthChart({ bars, measured }: { bars: Bar[]; measured: ReleaseReport["measured"] }): ReactNode {
  if (bars.length === 0) return null;
  const shown = chartPeriods
    .map((phase) => ({ phase, own: bars.filter((bar) => bar.phase === phase) }))
    .filter(({ own }) => own.length > 0);
  return (
    <div className="space-y-6">
      {measures.map(({ title, colour, leastTop, of, reported, written }) => {
        const top = Math.max(leastTop, ...bars.map((bar) => of([bar]) ?? 0));
        return (
          <figure key={title} aria-label={title}>
            <figcaption className="flex items-baseline justify-between gap-4 font-medium text-small">
              {title} <span className="font-normal text-caption text-soft">Top line: {written(top)}</span>
            </figcaption>
            <div className="mt-2 grid grid-cols-3 gap-x-3 border-t border-dashed sm:gap-x-6">
              {shown.map(({ phase, own }) => {
                const over = measured.find((each) => each.title === phaseTitles[phase]);
                const whole = (over && reported(over)) ?? of(own);
                return (
                  <div key={phase}>
                    <div
                      aria-hidden
                      className={clsx(
                        "flex h-20 items-end border-edge border-b",
                        own.length <= 40 && "gap-px sm:gap-0.5",
                      )}
                    >
                      {own.map((bar, round) => (
                        <div
                          key={round}
                          className={clsx(
                            "min-h-0.5 flex-1 rounded-t-xs [print-color-adjust:exact]",
                            of([bar]) ? colour : "bg-line",
                          )}
                          style={{ height: `${((of([bar]) ?? 0) / top) * 100}%` }}
                        />
                      ))}
                    </div>
                    <p className="mt-1.5 text-caption text-soft">
                      <span className="block font-medium text-ink text-small tabular-nums">
                        {whole === null ? "No answer" : written(whole)}
                      </span>{" "}
                      {phaseTitles[phase]}
                    </p>
                  </div>
                );
              })}
            </div>
          </figure>
        );
      })}
    </div>
  );
}
