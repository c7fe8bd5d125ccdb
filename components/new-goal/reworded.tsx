import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { Criterion } from "@/lib/domain/goals/criterion";
import type { Goal } from "@/lib/domain/goals/goal";

export function ListOfEarlierGoal({ goal, className }: { goal: Goal; className: string }): ReactNode {
  if (!goal.draft?.listedFor) return null;
  return (
    <Notice tone="attention" title="This list was made before you changed your goal." className={className}>
      <p>Make sure that it still fits. Only what is on the list gets proven. Your goal was:</p>
      <p dir="auto" className="line-clamp-6 whitespace-pre-line font-medium">
        {goal.draft.listedFor}
      </p>
    </Notice>
  );
}

export function StepsOfEarlierWords({ criterion, className }: { criterion: Criterion; className: string }): ReactNode {
  if (criterion.stepsFor === undefined) return null;
  return (
    <Notice tone="attention" title="These steps were written before you changed the words." className={className}>
      <p>
        Make sure that they still fit. They were for: <bdi className="font-medium">{criterion.stepsFor}</bdi>
      </p>
    </Notice>
  );
}
