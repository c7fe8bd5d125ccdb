import { actions } from "../../domain/actions/action-table";
import { activeCriteria } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { openGoalCheckout } from "../goal-checkout";
import { commissionChecks } from "../proof/commission-checks";
import { type EngineStep, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { replaceCriteria } from "../task-order";
import { ranBefore } from "./check-before";

/** The tester writes a check for each criterion that has none. They leave the working copy, to be kept in the database. */
export const writeChecksStep: EngineStep = {
  actionId: actions.startBuilder.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const checkout = openGoalCheckout(context);
    await checkout.reset(head);
    const criteria = activeCriteria(goal).filter(({ check }) => !check);
    const checked = await commissionChecks({ checkout, goal, criteria, commit: head });
    await checkout.reset(head);
    if (!checked.ok) return cutShort(checked);
    const written: GoalChange = {
      set: { criteria: replaceCriteria(goal, checked.value) },
      events: [{ type: "checks-written", count: criteria.length }],
    };
    return both(written, ranBefore(checked.value));
  },
};
