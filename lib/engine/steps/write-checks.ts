import { actions } from "../../domain/actions/action-table";
import { activeCriteria } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { openGoalCheckout } from "../goal-checkout";
import { askAboutTaste } from "../proof/ask-about-taste";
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
    const asked = await askAboutTaste(context, await checkout.hasPages());
    if (asked) return asked;
    const criteria = activeCriteria(goal).filter(({ check }) => !check);
    const commissioned = await commissionChecks({ checkout, goal, criteria, commit: head });
    await checkout.reset(head);
    if (!commissioned.ok) return cutShort(commissioned);
    const { checked, ...rest } = commissioned.value;
    const count = checked.filter(({ before }) => before).length;
    const written: GoalChange = {
      set: { ...rest, criteria: replaceCriteria(goal, checked) },
      events: count > 0 ? [{ type: "checks-written", count }] : [],
    };
    return both(written, ranBefore(checked));
  },
};
