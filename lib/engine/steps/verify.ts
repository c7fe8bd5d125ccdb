import { actions } from "../../domain/actions/action-table";
import { blocks, brokenPromiseIn } from "../../domain/gates/verdict";
import { criterionStatus } from "../../domain/goals/criterion";
import { scopeOf } from "../../domain/goals/final-check";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { newTask, repairKind } from "../../domain/goals/task";
import { openGoalCheckout, withCleanCheckout } from "../goal-checkout";
import { carriedVerdicts } from "../judging/carried-verdicts";
import { checkWork } from "../judging/check-work";
import { withRuns } from "../judging/run-work";
import { allowedByOwner } from "../judging/test-changes";
import { withCarriedLooks } from "../proof/match-looks";
import { withPromiseRuns } from "../proof/promises";
import { type EngineStep, workspaceOf } from "../step";
import { halt } from "../stops";
import { learn } from "../tries/learn";

/** Every gate and check once more, on a clean checkout: nothing that only the builder's copy has can help. */
export const verify: EngineStep = {
  actionId: actions.tickCriteria.id,
  async run(context) {
    const { goal, repository } = context;
    const { base, head } = workspaceOf(goal);
    // A try that the owner went on without must not be what a later one starts from.
    if (goal.attempts.at(-1)?.state === "dropped") await openGoalCheckout(context).reset(head);
    const scope = { from: base, to: head, due: activeCriteria(goal), asItLands: true };
    // Each Critical task has met its own stricter list already.
    const checking = { ...scope, tier: "standard" as const, summary: "", given: carriedVerdicts(goal) };
    const checked = await withCleanCheckout(context, head, (checkout) => checkWork(context, checkout, checking));
    if ("halted" in checked) return checked.halted;

    const verdicts = withCarriedLooks(goal, allowedByOwner(goal, checked.verdicts));
    const criteria = withRuns(goal, checked.ran?.checks ?? []);
    const files = await repository.changedFiles(base, head);
    const promises = withPromiseRuns(goal, checked.ran?.promises ?? []);
    const finalCheck = { commit: head, scope: scopeOf(goal), verdicts, files };
    const recorded = { set: { criteria, promises, finalCheck } };
    const blocker = verdicts.find(blocks);
    if (!blocker) {
      const proven = activeCriteria({ criteria }).filter((criterion) => criterionStatus(criterion) === "proven");
      return both(recorded, {
        set: { phase: "delivering" },
        events: [...(await learn(goal)), { type: "proven", criteria: proven.length }],
      });
    }

    // The builder gets a clean copy too, or it would not see the failure.
    const checkout = openGoalCheckout(context);
    await checkout.scrub();
    await checkout.reset(head);
    return both(recorded, sendBack(goal, brokenPromiseIn(verdicts) ?? blocker));
  },
};

/** A failure here becomes one more task. Passing in the builder's copy and failing here again and again is a repeat. */
function sendBack(goal: Goal, blocker: { headline: string }): GoalChange {
  const criteria = activeCriteria(goal).map(({ number }) => number);
  const repair = newTask({
    number: goal.tasks.length + 1,
    title: "Mend what the last check found",
    criteria,
    kind: repairKind,
    ready: true,
  });
  const tasks = [...goal.tasks, repair];
  const change: GoalChange = {
    set: { phase: "planning", tasks },
    events: [{ type: "final-check-failed", headline: blocker.headline }],
  };
  const repairs = tasks.filter(({ kind }) => kind === repairKind).length;
  return repairs % goal.design.maxRepeats === 0 ? both(change, halt(goal, "repeat")) : change;
}
