import { act } from "../approvals/act";
import { type Goal, isClosed } from "../model/goal";
import { blocked, both, type GoalChange } from "../model/goal-change";
import { unexpected } from "../model/problem";
import type { StepName } from "../model/step-name";
import { getProject } from "../store/projects";
import { commitChange } from "./commit-change";
import { preflight } from "./preflight";
import type { Step } from "./step";
import { baseline } from "./steps/baseline";
import { build } from "./steps/build";
import { checkBefore } from "./steps/check-before";
import { deliver } from "./steps/deliver";
import { judge } from "./steps/judge";
import { keep } from "./steps/keep";
import { plan } from "./steps/plan";
import { prepare } from "./steps/prepare";
import { settleDisputes } from "./steps/settle-disputes";
import { tidy } from "./steps/tidy";
import { verify } from "./steps/verify";
import { writeChecksStep } from "./steps/write-checks";
import { watchOwner } from "./watchers";

const steps: Record<StepName, Step> = {
  prepare,
  baseline,
  "write-checks": writeChecksStep,
  "check-before": checkBefore,
  plan,
  build,
  "settle-disputes": settleDisputes,
  judge,
  keep,
  verify,
  deliver,
  tidy,
};

/** Records the intent, acts, records the result. A step that was cut short records nothing, and is run again. */
export async function runStep(goal: Goal, name: StepName, outer: AbortSignal): Promise<void> {
  if (!(await commitChange(goal, { set: { step: name } }))) return;
  const watcher = watchOwner(goal, outer);
  const change = await perform(goal, name, watcher.signal)
    // A copy that cannot be removed is no reason to reopen a closed goal.
    .catch((error: unknown) => (isClosed(goal) ? { set: { tidied: true } } : blocked(unexpected(error).problem)))
    .finally(watcher.end);
  if (!watcher.signal.aborted) await commitChange(goal, change);
}

async function perform(goal: Goal, name: StepName, signal: AbortSignal): Promise<GoalChange> {
  const project = await getProject(goal.projectId);
  const cleared = await preflight(goal, project);
  if (!cleared.ok) return blocked(cleared.problem);

  const { confined } = cleared.value;
  const { actionId, run } = steps[name];
  const work = (): Promise<GoalChange> => run({ goal, project, confined, signal });
  if (actionId === null) return work();

  const acted = await act(
    { actionId, actor: "engine", projectId: project.id, goalId: goal.id, payload: { step: name } },
    work,
  );
  if (acted.status !== "done")
    return blocked({ cause: "Your rules do not allow the next step.", next: "Check this project's settings." });
  // The report must say so if any part ran with no sandbox.
  const lostSandbox = !confined && goal.workspace?.confined && !acted.value.set?.workspace;
  return lostSandbox && goal.workspace
    ? both(acted.value, { set: { workspace: { ...goal.workspace, confined } } })
    : acted.value;
}
