import { orderFor } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { commandsOf } from "../../domain/projects/part-commands";
import { goalCopy } from "../../store/home/copy-folders";
import { takeSetUpTurn } from "../app/set-up-turn";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, required } from "../step";
import { cutShort } from "../stops";

/** The builder works out how an app runs whose first page does not show. It is no try, and the baseline follows. */
export const setUp: EngineStep = {
  actionId: actions.startBuilder.id,
  async run(context) {
    const { goal, project, confined, signal, computer, repository } = context;
    const checkout = openGoalCheckout(context);
    const { turnContext, workspace } = checkout;
    // Each proposal starts services of its own, in the same place.
    await checkout.close();
    await checkout.reset(workspace.base);
    const ground = {
      computer,
      repository,
      order: orderFor(project, goalCopy(goal.id).root, confined),
      hooks: { signal },
      commit: workspace.base,
      installed: commandsOf(workspace.spec).install,
    };
    const firstPage = required(workspace.firstPage, "first page");
    const ended = await takeSetUpTurn(turnContext, ground, { firstPage, wantsSample: false });
    if (!ended.ok) return cutShort(ended);
    const outcome = ended.value;
    const setUpFinding = outcome.kind === "needs-owner" || outcome.kind === "own-code" ? outcome : undefined;
    return {
      set: { phase: "taking-baseline", workspace: { ...workspace, hadSetUpTurn: true, setUpFinding } },
      events: [{ type: "set-up-tried", outcome: outcome.kind }],
    };
  },
};
