import type { ReactNode } from "react";
import { TierTag } from "@/components/goal/tier-tag";
import { BuilderCaption } from "@/components/ui/builder-words";
import { Details } from "@/components/ui/fold";
import type { SubjectOf } from "@/lib/wording/proposals/wording";
import { GuardedFile } from "./guarded-file";

export function PlanSteps({ plan, scripted }: { plan: SubjectOf<"plan">; scripted: boolean }): ReactNode {
  const fileDetails = plan.tasks
    .filter(({ files }) => files.length > 0)
    .map(({ number, files }) => `Step ${number}: ${files.join(", ")}`);
  return (
    <figure>
      <BuilderCaption scripted={scripted} verb="plans" />
      <ol className="card mt-1.5 divide-y">
        {plan.tasks.map(({ number, title, tier }) => (
          <li key={number} className="flex gap-3 px-4 py-3">
            <span className="shrink-0 pt-0.5 text-small text-soft tabular-nums">{number}</span>
            <div className="min-w-0 grow space-y-1">
              <div className="flex flex-col items-start justify-between gap-x-4 gap-y-0.5 sm:flex-row sm:items-baseline">
                <bdi className="font-medium">{title}</bdi>
                <TierTag tier={tier} />
              </div>
              {plan.reserved
                .filter(({ task }) => task === number)
                .map(({ path }) => (
                  <GuardedFile key={path} path={path} />
                ))}
            </div>
          </li>
        ))}
      </ol>
      <Details text={fileDetails.join("\n")} className="mt-2" />
    </figure>
  );
}
