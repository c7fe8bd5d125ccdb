import { implement } from "../../agents/roles/implement";
import { actions } from "../../policy/action-table";
import { showChecks } from "../check-files";
import { openDesk } from "../desk";
import { type Step, taskOf } from "../step";
import { builderUnavailable } from "../stops";
import { relevantCriteria } from "../task-order";

const longestSummary = 1000;

/** One try by the implementer, on top of whatever earlier tries left. Whatever it says, the gates judge what is there. */
export const build: Step = {
  actionId: actions.startBuilder.id,
  async run(context) {
    const { goal } = context;
    const task = taskOf(goal);
    const desk = await openDesk(context);
    const relevant = relevantCriteria(goal, task);
    await showChecks(desk, relevant);

    const account = await implement(desk.site, goal, task);
    if (!account.ok) return builderUnavailable(account.problem);

    const number = goal.attempts.length + 1;
    const summary = account.value?.summary.slice(0, longestSummary) ?? "";
    // Only the tester's checks are open to dispute, and each once a try.
    const disputes = relevant
      .filter(({ check, before }) => check?.author === "tester" && before?.outcome === "red")
      .flatMap((criterion) => account.value?.disputes.find((dispute) => dispute.criterion === criterion.number) ?? []);
    const tree = await desk.snapshot();
    return {
      attempt: {
        number,
        task: task.number,
        state: "built",
        summary,
        disputes,
        tree,
        verdicts: [],
        signature: null,
        results: null,
      },
      events: [{ type: "built", attempt: number, task: task.number, summary }],
    };
  },
};
