import { ArrowRight, CircleStop, Globe, Pause, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { pauseGoalAction, stopGoalAction } from "@/app/goals/[goalId]/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ButtonLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/tone";
import { type Goal, isClosed } from "@/lib/domain/goals/goal";
import { isInApp } from "@/lib/domain/goals/reversal";
import type { GoalStatus } from "@/lib/wording/goals/goal-status";

export function Status({ status: { tone, label, sentence } }: { status: GoalStatus }): ReactNode {
  return (
    <div role="status" className="min-w-0 grow basis-80">
      <Badge tone={tone}>{label}</Badge>
      <p className="mt-2 max-w-3xl font-medium text-heading">{sentence}</p>
    </div>
  );
}

/** What can be done in this state. A stuck goal and a question bring their own. */
export function StatusAction({ goal }: { goal: Goal }): ReactNode {
  if (goal.state === "working" && goal.step !== "deliver") {
    return (
      <div className="flex flex-wrap gap-3">
        {!goal.paused && (
          <ActionButton action={pauseGoalAction} fields={{ goalId: goal.id }} icon={<Pause />}>
            Pause
          </ActionButton>
        )}
        <ActionButton action={stopGoalAction} fields={{ goalId: goal.id }} icon={<CircleStop />}>
          Stop
        </ActionButton>
      </div>
    );
  }
  if (goal.state === "done") {
    return (
      <ButtonLink href={`/goals/${goal.id}/report`} look="primary">
        Read the report and decide <ArrowRight />
      </ButtonLink>
    );
  }
  if (!isClosed(goal)) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {isInApp(goal) && (
        <ButtonLink href={`/projects/${goal.projectId}/live`}>
          <Globe /> Put it on your live site
        </ButtonLink>
      )}
      <ButtonLink href={`/projects/${goal.projectId}/goals/new`}>
        <Plus /> New goal
      </ButtonLink>
    </div>
  );
}
