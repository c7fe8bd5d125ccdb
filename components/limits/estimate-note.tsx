import type { ReactNode } from "react";
import { unpricedIn } from "@/lib/domain/builders/usage";
import { type Goal, isClosed } from "@/lib/domain/goals/goal";
import { spentCapOf } from "@/lib/owner/goals/resume-goal";
import { priceSentence } from "@/lib/wording/goals/spend";
import { ModelPrice } from "./model-price";

/** For each model of the goal's that is counted at the cautious price. */
export function EstimateNote({ goal }: { goal: Goal }): ReactNode {
  return unpricedIn(goal.usage).map((priceName) => {
    const model = { priceName, given: null, isListed: false };
    return isClosed(goal) ? (
      <p key={priceName} className="text-soft">
        {priceSentence(model)}
      </p>
    ) : (
      <ModelPrice key={priceName} {...model} goalId={goal.id} open={spentCapOf(goal) === "money"} />
    );
  });
}
