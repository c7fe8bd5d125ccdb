import type { ReactNode } from "react";
import { changeLimitsAction } from "@/app/goals/[goalId]/actions";
import { EstimateNote } from "@/components/limits/estimate-note";
import { LimitFields } from "@/components/limits/limit-fields";
import { ActionForm } from "@/components/ui/action-form";
import { Fold } from "@/components/ui/fold";
import { Link } from "@/components/ui/link";
import { SubmitButton } from "@/components/ui/submit-button";
import { type Goal, isClosed } from "@/lib/domain/goals/goal";
import { type Gauge, gaugesOf } from "@/lib/owner/goals/views/meter";
import type { DialView } from "@/lib/owner/rules/views/dial";
import { dialNames } from "@/lib/policy/dial";

const nearlySpent = 0.8;

export function Meter({ goal, dial }: { goal: Goal; dial: DialView }): ReactNode {
  const isAtLimit = goal.problem?.remedy === "limits" || goal.stopReason === "iterations";
  return (
    <div className="space-y-4 px-5 py-4 text-small sm:px-6">
      <dl className="grid grid-cols-2 gap-x-8 gap-y-4 lg:grid-cols-4">
        {gaugesOf(goal).map((gauge) => (
          <GaugeBar key={gauge.name} {...gauge} />
        ))}
      </dl>
      <EstimateNote goal={goal} />
      {!isClosed(goal) && (
        <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-2">
          {goal.state !== "done" && (
            <Fold label="Change the limits" className="open:order-last open:basis-full">
              <ActionForm action={changeLimitsAction} fields={{ goalId: goal.id }} className="max-w-3xl text-body">
                <LimitFields limits={goal.design} />
                <SubmitButton look="primary" className="mt-5">
                  {isAtLimit ? "Save the limits and carry on" : "Save the limits"}
                </SubmitButton>
              </ActionForm>
            </Fold>
          )}
          <p>
            <span className="text-soft">Runs as</span>{" "}
            {goal.dial ? (
              <span className="font-medium">{dialNames[dial.effective]}</span>
            ) : (
              <Link href={`/projects/${goal.projectId}#dial`} className="link font-medium">
                {dialNames[dial.effective]}
              </Link>
            )}
          </p>
        </div>
      )}
    </div>
  );
}

function GaugeBar({ name, used, limit, share, note }: Gauge): ReactNode {
  return (
    <div className="flex flex-col">
      <dt className="text-soft">{name}</dt>
      <dd className="tabular-nums">
        <span className="font-medium">{used}</span>
        {" of at most "}
        {limit}
        <div aria-hidden className="mt-1.5 h-1.5 overflow-hidden rounded-full bg-line">
          <div
            className={share >= nearlySpent ? "h-full bg-attention" : "h-full bg-accent"}
            style={{ width: `${share * 100}%` }}
          />
        </div>
        {note && <p className="mt-1 text-caption text-soft">{note}</p>}
      </dd>
    </div>
  );
}
