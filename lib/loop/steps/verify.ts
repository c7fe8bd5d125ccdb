import { criterionStatus } from "../../model/criterion";
import { isPackageList } from "../../model/file-kinds";
import { activeCriteria, type Goal } from "../../model/goal";
import { blocked, both, type GoalChange } from "../../model/goal-change";
import { newTask, repairKind } from "../../model/task";
import { blocks, type Verdict } from "../../model/verdict";
import { actions } from "../../policy/action-table";
import { changedFiles } from "../../workspace/changes";
import { scrub } from "../../workspace/snapshot";
import { openDesk, withCleanDesk } from "../desk";
import { gatherEvidence, withRuns } from "../gather-evidence";
import { forgetInstall } from "../mend-desk";
import { type Step, workspaceOf } from "../step";
import { stopAtCap } from "../stops";

/** Every gate and check once more, on a clean checkout: nothing that only the builder's copy has can help. */
export const verify: Step = {
  actionId: actions.tickCriteria.id,
  async run(context) {
    const { goal, project } = context;
    const { base, head } = workspaceOf(goal);
    const files = await changedFiles(project.folder, base, head);

    const change = await withCleanDesk(context, head, async (desk): Promise<GoalChange> => {
      const installed = await desk.install();
      if (!installed.ok) {
        if (!files.some(({ path }) => isPackageList(path))) return blocked(installed.problem);
        const verdict = brokenInstall(installed.problem.details ?? installed.problem.cause);
        return both({ set: { finalCheck: { commit: head, verdicts: [verdict], files } } }, sendBack(goal, verdict));
      }
      const subject = { from: base, to: head, due: activeCriteria(goal), asItLands: true };
      const { verdicts, checks } = await gatherEvidence(desk, goal, subject);
      const criteria = withRuns(goal, checks);
      const proven = activeCriteria({ criteria }).filter((criterion) => criterionStatus(criterion) === "proven").length;
      const blocker = verdicts.find(blocks);
      const recorded = { set: { criteria, finalCheck: { commit: head, verdicts, files } } };
      return both(recorded, blocker ? sendBack(goal, blocker) : { events: [{ type: "proven", criteria: proven }] });
    });

    // The builder gets a clean copy too, or it would not see the failure.
    if (change.set?.tasks) {
      const { copy } = openDesk(context);
      await forgetInstall(copy);
      await scrub(copy);
    }
    return change;
  },
};

/** A failure here becomes one more task. Passing in the builder's copy and failing here again and again is a repeat. */
function sendBack(goal: Goal, blocker: Verdict): GoalChange {
  const criteria = activeCriteria(goal).map(({ number }) => number);
  const repair = newTask({
    number: goal.tasks.length + 1,
    title: "Make it work on a clean copy",
    criteria,
    kind: repairKind,
    ready: true,
  });
  const tasks = [...goal.tasks, repair];
  const change: GoalChange = { set: { tasks }, events: [{ type: "final-check-failed", headline: blocker.headline }] };
  const repairs = tasks.filter(({ kind }) => kind === repairKind).length;
  return repairs % goal.design.maxRepeats === 0 ? both(change, stopAtCap(goal, "repeat")) : change;
}

function brokenInstall(detail: string): Verdict {
  const headline =
    "The builder changed the list of outside parts that your app needs, and now they cannot be installed.";
  return {
    id: "build",
    title: "Your app can be set up from nothing",
    why: "An app that works only on the builder's copy would not work for you.",
    fix: "Mend the list of outside parts.",
    leftOut: [],
    blocking: true,
    status: "fail",
    headline,
    findings: [{ file: null, line: null, rule: "install", headline, detail }],
  };
}
