import { type Goal, isClosed } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import { phaseOfStep } from "../../domain/goals/phase";
import type { StepName } from "../../domain/goals/step-name";
import { type Problem, unexpected } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { watchForLocks } from "../../store/database/locked-out";
import { commitChange } from "../commit-change";
import type { EngineParts } from "../computer";
import { askingAboutStep, engineActs } from "../engine-acts";
import { isTimed } from "../next-step";
import type { EngineStep, StepContext } from "../step";
import { approvePlan } from "../steps/approve-plan";
import { baseline } from "../steps/baseline";
import { build } from "../steps/build";
import { checkBefore } from "../steps/check-before";
import { checkpoint } from "../steps/checkpoint";
import { combine } from "../steps/combine";
import { deliver } from "../steps/deliver";
import { judge } from "../steps/judge";
import { keep } from "../steps/keep";
import { pivot } from "../steps/pivot";
import { plan } from "../steps/plan";
import { prepare } from "../steps/prepare";
import { refer } from "../steps/refer";
import { review } from "../steps/review";
import { scan } from "../steps/scan";
import { setUp } from "../steps/set-up";
import { settleDisputes } from "../steps/settle-disputes";
import { takeBack } from "../steps/take-back";
import { tidy } from "../steps/tidy";
import { triage } from "../steps/triage";
import { verify } from "../steps/verify";
import { writeChecksStep } from "../steps/write-checks";
import type { GoalRun } from "./goal-run";
import { mendCheckout } from "./mend-checkout";
import { preflight } from "./preflight";
import { watchOwner } from "./watchers";

const steps: Record<StepName, EngineStep> = {
  prepare,
  baseline,
  "set-up": setUp,
  "write-checks": writeChecksStep,
  "check-before": checkBefore,
  plan,
  triage,
  "approve-plan": approvePlan,
  refer,
  build,
  combine,
  "settle-disputes": settleDisputes,
  judge,
  review,
  keep,
  scan,
  pivot,
  checkpoint,
  "take-back": takeBack,
  verify,
  deliver,
  tidy,
};

const finished: GoalChange = { set: { phase: "finished" } };

type Given = EngineParts & { goal: Goal; project: Project; goalRun: GoalRun };

/** Records the intent, acts, records the result. A step that was cut short records nothing, and is run again. */
export async function runStep(given: Given, name: StepName): Promise<void> {
  const { goal, project, computer, goalRun } = given;
  const wasLockedOut = watchForLocks();
  if (!(await commitChange(goal, { set: { step: name, phase: phaseOfStep[name], wait: null } }))) return;
  const repository = computer.openRepository(project);
  const woke = goalRun.woke();
  const interrupted = AbortSignal.any([goalRun.signal, woke]);
  const time = isTimed(name) ? goalRun.watchTime(interrupted) : null;
  const watcher = watchOwner(goal, time?.signal ?? interrupted);
  const checkouts: StepContext["checkouts"] = new Map();
  const change = await perform({ ...given, repository, checkouts, signal: watcher.signal }, name)
    // A copy that cannot be removed is no reason to reopen a closed goal.
    .catch((error: unknown) => (isClosed(goal) ? finished : blocked(unexpected(error).problem)))
    .finally(watcher.end)
    .finally(time?.end);
  const lostService = await closeCheckouts(checkouts);

  goalRun.look();
  // Across a sleep, connections drop and time limits run out, and none of that is the work's fault.
  if (woke.aborted) await commitChange(goal, { events: [{ type: "recovered", from: "sleep" }] });
  if (watcher.signal.aborted) return;
  const upset = (lostService || mayBeUpset(change) ? await repository.findUpset() : null) ?? lostService;
  await commitChange(goal, upset ? blocked(upset) : change);
  if (wasLockedOut()) await commitChange(goal, { events: [{ type: "recovered", from: "lock" }] });
}

/** Gives what befell a service meanwhile. Whatever the step made of that, it is no fault of the work's. */
async function closeCheckouts(checkouts: StepContext["checkouts"]): Promise<Problem | null> {
  const upsets = await Promise.all([...checkouts.values()].map(({ upset }) => upset()));
  await Promise.allSettled([...checkouts.values()].map(({ close }) => close()));
  return upsets.find(Boolean) ?? null;
}

/** If the disk filled or the folder went meanwhile, that is the cause, whatever the step made of it. */
function mayBeUpset({ set, attempt }: GoalChange): boolean {
  return set?.state === "blocked" || attempt?.state === "rejected" || Boolean(set?.baseline ?? set?.finalCheck);
}

async function perform(given: Omit<StepContext, "confined">, name: StepName): Promise<GoalChange> {
  const { goal } = given;
  const cleared = await preflight(given);
  if (!cleared.ok) return blocked(cleared.problem);

  const { confined } = cleared.value;
  const context = { ...given, confined };
  if (goal.workspace && !isClosed(goal)) {
    // The baseline installs for itself, and the other two run nothing.
    const mended = await mendCheckout(context, { needsPackages: !["baseline", "deliver", "take-back"].includes(name) });
    if (!mended.ok) return blocked(mended.problem);
  }
  const { actionId, run } = steps[name];
  if (actionId === null) return run(context);

  const change = await engineActs(
    context,
    {
      actionId: typeof actionId === "number" ? actionId : actionId(goal),
      payload: { step: name },
      asking: askingAboutStep(name),
    },
    () => run(context),
  );
  // A closed goal stays closed. Its copy stays too, until the owner allows it to go.
  if (isClosed(goal)) return { ...finished, spends: change.spends };
  // The report must say so if any part ran with no sandbox.
  const workspace = change.set?.workspace ?? goal.workspace;
  return workspace?.confined && !confined ? both(change, { set: { workspace: { ...workspace, confined } } }) : change;
}
