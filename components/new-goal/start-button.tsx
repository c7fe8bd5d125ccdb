import { CalendarClock, Play } from "lucide-react";
import type { ReactNode } from "react";
import { disarmGoalAction, startGoalAction } from "@/app/goals/[goalId]/draft/actions";
import { ActionButton } from "@/components/ui/action-button";
import { Details } from "@/components/ui/fold";
import { Notice } from "@/components/ui/notice";
import type { DraftView } from "@/lib/owner/goals/views/draft";
import { triggerAnswer } from "@/lib/wording/goals/trigger-answer";

export function StartButton({ view: { goal, needsBuilder } }: { view: DraftView }): ReactNode {
  const { id: goalId, draft, design } = goal;
  const later = design.trigger !== "owner";
  if (!draft?.armed) {
    return (
      <ActionButton
        action={startGoalAction}
        fields={{ goalId, later: String(later) }}
        look={needsBuilder ? "secondary" : "primary"}
        icon={later ? <CalendarClock /> : <Play />}
      >
        {later ? "Set it to start" : "Start the work"}
      </ActionButton>
    );
  }
  return (
    <Notice tone="good" title="This goal is set to start.">
      <p>{triggerAnswer(design)} If you change it, you must set it again.</p>
      {design.trigger === "webhook" && <Details text={JSON.stringify({ goal: goalId })} />}
      <ActionButton action={disarmGoalAction} fields={{ goalId }}>
        Call it off
      </ActionButton>
    </Notice>
  );
}
