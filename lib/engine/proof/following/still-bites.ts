import { readChange } from "../../../analysis/code/change";
import { readSteps } from "../../../browser/grammar/read-steps";
import { isCheck, verbOf } from "../../../browser/verbs";
import type { CheckRun, StepsCheck } from "../../../domain/goals/criterion";
import { findGoal } from "../../../store/goals/goals";
import { listPromises } from "../../../store/projects/promises";
import type { GoalCheckout } from "../../goal-checkout";
import { type Break, changedLogic, deliberateBreaks } from "../breaks/deliberate-breaks";
import { pageBreaks } from "../breaks/page-breaks";
import { runBroken } from "../breaks/run-broken";
import { runOnce } from "../run-checks";

export type Following = { id: string; followed: StepsCheck; tree: string; isExact: boolean };

const mostBreaks = 10;

/**
 * Whether a promise's new steps still turn red under a deliberate break. A tester's must do so at a line that checks, when the
 * code that first made the promise true is broken, when a step that acts is left out, or when the work is taken away. After an
 * exact replacement they check what they always did, so any red will do. The checkout must hold `tree`.
 */
export async function stillBites(checkout: GoalCheckout, following: Following): Promise<boolean> {
  const { id, followed, tree, isExact } = following;
  const withoutWork = async (): Promise<CheckRun> =>
    runBroken(checkout, followed, await workTakenAway(checkout, tree), tree);
  if (isExact && (await withoutWork()).outcome === "red") return true;
  for (const broken of (await breaksOfPromise(checkout, id, tree)).slice(0, mostBreaks))
    if (stopsAtCheck(await runBroken(checkout, followed, broken, tree), followed)) return true;

  const { steps, lines } = readSteps(followed.steps);
  const acting = steps.flatMap((step, at) => (!isCheck(step) && verbOf(step).role !== "opens" ? at : []));
  for (const at of acting.toReversed().slice(0, mostBreaks)) {
    const idle = { ...followed, steps: lines.toSpliced(at, 1), mustKeep: undefined };
    if (stopsAtCheck(await runOnce(checkout, idle), idle)) return true;
  }
  if (isExact) return false;
  const run = await withoutWork();
  // A page that has moved is missing before any line can check it.
  return acting.length === 0 ? run.outcome === "red" : stopsAtCheck(run, followed);
}

function stopsAtCheck({ outcome, stoppedAt }: CheckRun, { steps }: StepsCheck): boolean {
  const step = readSteps(steps).steps[(stoppedAt?.step ?? 0) - 1];
  return outcome === "red" && step !== undefined && isCheck(step);
}

async function workTakenAway({ history, workspace }: GoalCheckout, tree: string): Promise<Map<string, string | null>> {
  const files = new Map<string, string | null>();
  for (const { path } of await history.changedFiles(workspace.base, tree))
    files.set(path, await history.readAt(workspace.base, path));
  return files;
}

async function breaksOfPromise({ history, turnContext }: GoalCheckout, id: string, tree: string): Promise<Break[]> {
  const promise = (await listPromises({ projectId: turnContext.projectId })).find((each) => each.id === id);
  const made = promise && (await findGoal(promise.goalId))?.workspace;
  // The owner may have rewritten their history since.
  const first = made && (await history.version(made.base).catch(() => null));
  if (!first) return [];
  const paths = (await history.changedFiles(made.base, made.head).catch(() => [])).map(({ path }) => path);
  const since = await readChange(first, await history.version(tree));
  const files = since.files.filter(({ path }) => paths.includes(path));
  return [...deliberateBreaks(changedLogic({ ...since, files })), ...pageBreaks(files)];
}
