import { describeFailures } from "../../agents/roles/feedback";
import { actions } from "../../domain/actions/action-table";
import { isMinor } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { newTask, tidyKind } from "../../domain/goals/task";
import { runGates } from "../../gates/run-gates";
import { openGoalCheckout, unkeptTree } from "../goal-checkout";
import { readWork } from "../judging/read-work";
import { subjectAt } from "../judging/subject-at";
import { structureGates } from "../judging/waiting-gates";
import { type EngineStep, type StepContext, workspaceOf } from "../step";
import { learn } from "../tries/learn";

type Untidiness = { files: string[]; guidance: string };

/** Every ten tries: the lessons pass, and the structure of all the kept work, which small tasks leave for the end. */
export const checkpoint: EngineStep = {
  actionId: actions.runVerification.id,
  async run(context) {
    const untidy = await findUntidiness(context);
    return both(recordCheckpoint(context.goal, untidy), { events: await learn(context.goal) });
  },
};

/** A tidy-up comes before more is built on top, but after a task that is half done. */
function recordCheckpoint({ attempts, tasks }: Goal, untidy: Untidiness | null): GoalChange {
  const first = tasks.findIndex(({ state }) => state === "open");
  const place = first + Number(attempts.at(-1)?.task === tasks[first]?.number);
  const tidyUp = { number: tasks.length + 1, title: "Tidy the work so far", criteria: [], kind: tidyKind, ready: true };
  return {
    set: {
      phase: untidy ? "planning" : "building",
      checkpointAt: attempts.length,
      tasks: untidy ? tasks.toSpliced(place, 0, newTask({ ...tidyUp, ...untidy })) : tasks,
    },
    events: [{ type: "checkpoint", tries: attempts.length, untidy: untidy !== null }],
  };
}

async function findUntidiness(context: StepContext): Promise<Untidiness | null> {
  const { goal } = context;
  const { base, head } = workspaceOf(goal);
  const hasNewWork = goal.attempts.slice(goal.checkpointAt).some(({ state }) => state === "kept");
  if (!hasNewWork || goal.tasks.some(({ kind, state }) => kind === tidyKind && state === "open")) return null;

  const checkout = openGoalCheckout(context);
  await checkout.reset(head);
  try {
    const subject = subjectAt(checkout, await readWork(checkout, goal, base, head), {});
    const failed = (await runGates(subject, { only: structureGates })).filter(({ status }) => status === "fail");
    if (failed.length === 0) return null;
    const files = failed.flatMap(({ findings }) =>
      findings.flatMap((each) => (isMinor(each) ? [] : (each.file ?? []))),
    );
    const guidanceForBuilder = `Mend these, and change nothing that the app does.\n${await describeFailures(checkout.files, failed)}`;
    return { files: [...new Set(files)], guidance: guidanceForBuilder };
  } finally {
    await checkout.reset(head, unkeptTree(context));
  }
}
