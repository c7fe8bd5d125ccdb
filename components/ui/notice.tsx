import clsx from "clsx";
import type { ReactNode } from "react";
import type { Problem } from "@/lib/domain/problem";
import type { Tone } from "@/lib/wording/activity/event-sentence";
import { Details } from "./fold";
import { ToneIcon, tones } from "./tone";

type Props = { tone: Tone; title: string; className?: string; children?: ReactNode };

export function Notice({ tone, title, className, children }: Props): ReactNode {
  return (
    <div className={clsx("flex gap-3 rounded-xl p-4 text-ink", tones[tone].wash, className)}>
      <ToneIcon tone={tone} />
      <div className="min-w-0 grow">
        <p className="font-medium">{title}</p>
        {children && <div className="mt-0.5 space-y-3 text-small">{children}</div>}
      </div>
    </div>
  );
}

/** The cause, then the next step, then anything technical. `children` are the buttons for that step. */
export function ProblemNotice({ problem, children }: { problem: Problem; children?: ReactNode }): ReactNode {
  return (
    <Notice tone="bad" title={problem.cause}>
      <p>{problem.next}</p>
      {children && <div className="flex flex-wrap items-start gap-3">{children}</div>}
      <Details text={problem.details} />
    </Notice>
  );
}
