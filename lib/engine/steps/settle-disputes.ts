import { isDeepStrictEqual } from "node:util";
import { actions } from "../../domain/actions/action-table";
import { filesOf } from "../../domain/goals/criterion";
import { blocked } from "../../domain/goals/goal-change";
import { openGoalCheckout, withCleanCheckout } from "../goal-checkout";
import { showChecks } from "../proof/check-files";
import { commissionChecks } from "../proof/commission-checks";
import { attemptOf, type EngineStep, required, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { replaceCriteria } from "../task-order";

/** A fresh tester judges a disputed check on the old code. A repaired check must be red there again. */
export const settleDisputes: EngineStep = {
  actionId: actions.secondOpinion.id,
  async run(context) {
    const { goal } = context;
    const attempt = attemptOf(goal);
    const [dispute, ...disputes] = attempt.disputes;
    const criterion = required(
      goal.criteria.find(({ number }) => number === dispute?.criterion),
      "disputed criterion",
    );
    const commit = required(criterion.beforeCommit, "version from before");

    return withCleanCheckout(context, commit, async (clean) => {
      const installed = await clean.install();
      if (!installed.ok) return blocked(installed.problem);
      await clean.build();
      await showChecks(clean, [criterion]);
      const doubt = { ours: dispute?.ours ?? false, reason: dispute?.reason.slice(0, 1000) || "It gave no reason." };
      const judged = await commissionChecks({ checkout: clean, goal, criteria: [criterion], commit, dispute: doubt });
      if (!judged.ok) return cutShort(judged);

      const { checked, ...rest } = judged.value;
      const repaired = checked.some(({ check }) => !isDeepStrictEqual(check, criterion.check));
      // The old check's files leave the attempt, or they would pass for the builder's own work.
      const checkout = openGoalCheckout(context);
      await checkout.reset(workspaceOf(goal).head, required(attempt.tree, "snapshot"));
      if (repaired) for (const { path } of filesOf(criterion.check)) await checkout.files.write(path, null);
      return {
        // A repaired test may have a new name, and the old name must not count as lost.
        set: repaired
          ? { ...rest, phase: "writing-checks", criteria: replaceCriteria(goal, checked), lastKept: null }
          : {},
        attempt: { ...attempt, disputes, tree: await checkout.snapshot() },
        events: [{ type: "dispute-settled", criterion: criterion.text, repaired, ours: doubt.ours }],
      };
    });
  },
};
