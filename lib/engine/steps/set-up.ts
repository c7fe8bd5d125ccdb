import { orderFor } from "../../checkout/order-for";
import { actions } from "../../domain/actions/action-table";
import { commandsOf } from "../../domain/projects/part-commands";
import { takeSetUpTurn } from "../app/set-up-turn";
import { openDesk } from "../desk";
import { type EngineStep, required } from "../step";
import { cutShort } from "../stops";

/** The builder works out how an app runs whose first page does not show. It is no try, and the baseline follows. */
export const setUp: EngineStep = {
  actionId: actions.startBuilder.id,
  async run(context) {
    const { project, confined, signal } = context;
    const { checkout, copy, site, workspace } = openDesk(context);
    // Each proposal starts services of its own, in the same place.
    await checkout.close();
    await checkout.reset(workspace.base);
    const ground = {
      order: orderFor(project, copy.root, confined),
      hooks: { signal },
      commit: workspace.base,
      installed: commandsOf(workspace.spec).install,
    };
    const firstPage = required(workspace.firstPage, "first page");
    const ended = await takeSetUpTurn(site, ground, { firstPage, wantsSample: false });
    if (!ended.ok) return cutShort(ended);
    const outcome = ended.value;
    const setUpFinding = outcome.kind === "needs-owner" || outcome.kind === "own-code" ? outcome : undefined;
    return {
      set: { workspace: { ...workspace, setUpTurn: "taken", setUpFinding } },
      events: [{ type: "set-up-tried", outcome: outcome.kind }],
    };
  },
};
