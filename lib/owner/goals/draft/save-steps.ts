import { filesNamedIn } from "../../../browser/grammar/files-named";
import { isSameName } from "../../../domain/goals/check-set-up";
import type { Goal } from "../../../domain/goals/goal";
import { hasStuckSteps, plainStepsOf, type StepJob, takesSteps } from "../../../domain/goals/step-drafting";
import { fail, ok, type Result } from "../../../domain/problem";
import { transact } from "../../../store/database/database";
import { getGoal } from "../../../store/goals/goals";
import { enqueueJob } from "../../../store/jobs";
import { connectedBuilder } from "../../../store/settings";
import { quoted } from "../../../wording/count";
import { resumeGoal } from "../resume-goal";
import { noBuilder } from "../start-goal";
import { outOfDate, steerGoal } from "../steer-goal";
import { checkUnderstood, type TypedSteps, withTypedSteps } from "./check-steps";
import { callOffJobs } from "./save-draft";
import { checkSetUps, type TypedSetUp, withTypedSetUps } from "./typed-set-ups";

/** Always saves what is within the limits. With `mustBeReady`, it then says which step is not understood. */
export function saveSteps(
  goalId: string,
  typed: TypedSteps[],
  { mustBeReady = false, setUps = [] as TypedSetUp[] } = {},
): Promise<Result> {
  return transact(async () => {
    const saved = await steerGoal(goalId, ["draft"], async (goal) => {
      const criteria = withTypedSteps(goal.criteria, typed, takesSteps);
      const set = criteria.ok ? await withTypedSetUps({ ...goal, criteria: criteria.value }, setUps) : criteria;
      return set.ok ? ok({ set: set.value, draft: callOffJobs(goal) }) : set;
    });
    return saved.ok && mustBeReady ? checkReady(await getGoal(goalId)) : saved;
  });
}

async function checkReady(goal: Goal, criteria = goal.criteria): Promise<Result> {
  const understood = checkUnderstood(criteria);
  const complete = understood.ok ? checkFilesGiven(goal, criteria) : understood;
  return complete.ok ? checkSetUps(goal, criteria) : complete;
}

function checkFilesGiven({ files }: Goal, criteria: Goal["criteria"]): Result {
  const missing = filesNamedIn(criteria.flatMap(plainStepsOf)).find(
    (wanted) => !files.some(({ name }) => isSameName(name, wanted)),
  );
  return missing
    ? fail(`A step needs the file ${quoted(missing)}, and we do not have it.`, "Add that file, or change the step.")
    : ok();
}

/** Asks the worker to have the missing steps drafted, or to try the saved ones on the app as it is. */
export function requestStepJob(goalId: string, job: StepJob): Promise<Result> {
  return steerGoal(goalId, ["draft"], async (goal) => {
    const { criteria } = goal;
    if (job === "draft") {
      if (goal.builder.kind === "connected" && !(await connectedBuilder())) return noBuilder;
      if (criteria.every(({ check }) => check))
        return fail("There is nothing left to draft.", "To get new steps for a thing, empty its box first.");
    } else {
      if (criteria.every((criterion) => plainStepsOf(criterion).length === 0))
        return fail("There are no steps to try yet.", "Write some first, or have them drafted.");
      const understood = await checkReady(goal);
      if (!understood.ok) return understood;
    }
    await enqueueJob({ kind: "work-on-steps", goalId, revision: goal.revision + 1 });
    return ok({ draft: { ...callOffJobs(goal), stepDrafting: { state: "running", job } } });
  });
}

/** For a goal that is blocked on steps that could not be run: it carries on with the owner's new ones. */
export function mendSteps(goalId: string, typed: TypedSteps[], setUps: TypedSetUp[] = []): Promise<Result> {
  return transact(async () => {
    const mended = await steerGoal(goalId, ["blocked"], async (goal) => {
      const stuck = goal.criteria.filter(hasStuckSteps).map(({ number }) => number);
      if (stuck.length === 0) return outOfDate;
      const edited = withTypedSteps(goal.criteria, typed, hasStuckSteps);
      if (!edited.ok) return edited;
      const criteria = edited.value.map((each) => (stuck.includes(each.number) ? { ...each, before: null } : each));
      const set = await withTypedSetUps({ ...goal, criteria }, setUps);
      if (!set.ok) return set;
      const ready = await checkReady(
        { ...goal, ...set.value },
        criteria.filter(({ number }) => stuck.includes(number)),
      );
      return ready.ok ? ok({ set: set.value }) : ready;
    });
    return mended.ok ? resumeGoal(goalId) : mended;
  });
}
