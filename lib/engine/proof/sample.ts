import { type CheckSetUp, isSameName, type SampleSetUp } from "../../domain/goals/check-set-up";
import { type Check, setUpsOf } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { findGoal } from "../../store/goals/goals";
import { listPromises } from "../../store/projects/promises";

/** What the app holds while a goal's pages are measured and compared. */
export function sampleOf(goal: Goal): SampleSetUp | undefined {
  const held = goal.promises.filter(({ before, retired }) => before.outcome === "green" && !retired);
  return chooseSample(
    held.map(({ check, followed }) => followed ?? check),
    activeCriteria(goal).map(({ check }) => check),
  );
}

/** The same for a preview, of a goal's work or of the app as it is. */
export async function sampleFor(projectId: string, goalId: string | null): Promise<SampleSetUp | undefined> {
  const goal = goalId === null ? null : await findGoal(goalId);
  if (goal) return sampleOf(goal);
  const promises = await listPromises({ projectId, state: "active" });
  return chooseSample(
    promises.map(({ check }) => check),
    [],
  );
}

/** The tester's latest choice. Failing that, a promise's set-up comes first, since it works on the old code too. */
function chooseSample(promised: (Check | null)[], fresh: (Check | null)[]): SampleSetUp | undefined {
  const offered = (checks: (Check | null)[]): (SampleSetUp & { own: CheckSetUp })[] =>
    checks.flatMap((check) => setUpsOf(check).map((own) => ({ name: own.name, setUps: setUpsOf(check), own })));
  const [old, added] = [offered(promised), offered(fresh)];
  const chosen =
    [...old, ...added].findLast(({ own }) => own.isSample) ??
    [...added, ...old].findLast(({ own }) => own.accounts?.length) ??
    old.at(-1) ??
    added.at(-1);
  return chosen && { name: chosen.name, setUps: chosen.setUps };
}

/** The set-ups that a goal's steps may start with: its own, then those of the project's promises, the newest first. */
export async function knownSetUps({ projectId, setUps }: Pick<Goal, "projectId" | "setUps">): Promise<CheckSetUp[]> {
  const promises = await listPromises({ projectId, state: "active" });
  const all = [...setUps, ...promises.toReversed().flatMap(({ check }) => setUpsOf(check))];
  return all.filter(({ name }, index) => all.findIndex((other) => isSameName(other.name, name)) === index);
}
