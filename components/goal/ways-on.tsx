import { Gauge, ListChecks, Route } from "lucide-react";
import type { ReactNode } from "react";
import { keepWhatIsProvenAction, tryAnotherApproachAction } from "@/app/goals/[goalId]/actions";
import { ActionButton } from "@/components/ui/action-button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { LeadToButton } from "@/components/ui/lead-to-button";
import type { Goal } from "@/lib/domain/goals/goal";
import { spentCapOf } from "@/lib/owner/goals/resume-goal";
import { canKeepWhatIsProven, canTryAnotherApproach } from "@/lib/owner/goals/ways-on";
import { minutesToCheck } from "@/lib/owner/projects/time-to-check";
import { TakeBack } from "./take-back";

const limitBoxes = { money: "maxDollars", time: "maxMinutes", tokens: "maxTokens" };

/** Only those that can help this goal. */
export function WaysOn({ goal }: { goal: Goal }): ReactNode {
  const fields = { goalId: goal.id };
  const cap = spentCapOf(goal);
  const moreTime = goal.stopReason === "time" ? `We add ${minutesToCheck} minutes to your limit for that. ` : "";
  return (
    <>
      {(cap || goal.stopReason === "iterations") && (
        <LeadToButton box={cap ? limitBoxes[cap] : "maxIterations"} look={cap ? "primary" : "secondary"}>
          <Gauge /> Raise the limit
        </LeadToButton>
      )}
      {canTryAnotherApproach(goal) && (
        <ActionButton action={tryAnotherApproachAction} fields={fields} icon={<Route />}>
          Try another approach
        </ActionButton>
      )}
      {canKeepWhatIsProven(goal) && (
        <ConfirmButton
          action={keepWhatIsProvenAction}
          fields={fields}
          question="Keep only what is proven?"
          consequence={`We drop the steps that are not done, and check the rest once more. ${moreTime}You then choose whether to add it to your app.`}
          confirmLabel="Drop the rest"
          cancelLabel="Go back"
        >
          <ListChecks /> Keep what is proven
        </ConfirmButton>
      )}
      <TakeBack goal={goal} />
    </>
  );
}
