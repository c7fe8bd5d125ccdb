import { shownSteps } from "../../../browser/grammar/typed-steps";
import type { AppPromise } from "../../../domain/goals/promise";
import type { Problem } from "../../../domain/problem";
import type { UnsavedChanges } from "../../../git/unsaved-changes";
import { listGoals } from "../../../store/goals/goals";
import { listRunsInGoals } from "../../../store/goals/held-promises";
import { latestPromiseCheck } from "../../../store/jobs";
import { listPromises } from "../../../store/projects/promises";
import { type PromiseStanding, promiseStanding, promiseStandings } from "../../../wording/goals/promise-standing";
import { versionToTry } from "../../try/version-to-try";
import { dayWords } from "../../when-words";
import { findUnsavedChanges } from "../save-my-changes";

export type PromiseRow = Pick<AppPromise, "id" | "goalId" | "text" | "picture"> &
  PromiseStanding & { steps: string[]; since: string };
export type PromisesView = {
  active: PromiseRow[];
  retired: PromiseRow[];
  /** Edits that no check can see until they are saved. */
  unsaved: UnsavedChanges | null;
  check: "under-way" | Problem | null;
};

/**
 * Trouble first, then the newest goal, in the order of its list. One whose work was undone is in neither list: History
 * tells of it.
 */
export async function viewPromises(projectId: string): Promise<PromisesView> {
  const promises = await listPromises({ projectId });
  if (promises.length === 0) return { active: [], retired: [], unsaved: null, check: null };
  const [goals, runs, version, check] = await Promise.all([
    listGoals({ projectId }),
    listRunsInGoals(projectId),
    versionToTry({ projectId, goalId: null }),
    latestPromiseCheck(projectId),
  ]);
  const unsaved = version.ok ? await findUnsavedChanges(version.value.project) : null;
  const app = { commit: version.ok ? version.value.commit : null, hasUnsavedEdits: Boolean(unsaved?.files.length) };
  const order = promises.map(({ goalId }) => goalId);
  const rows = (wanted: AppPromise["state"]): PromiseRow[] =>
    promises
      .filter(({ state }) => state === wanted)
      .map((promise) => {
        const { id, goalId, text, picture, createdAt } = promise;
        const shown = { steps: shownSteps(promise), since: dayWords(createdAt) };
        return {
          id,
          goalId,
          text,
          picture,
          ...shown,
          ...promiseStanding({ ...promise, runs: runs.get(id) }, goals, app),
        };
      })
      .toSorted(
        (first, second) =>
          promiseStandings.indexOf(first.standing) - promiseStandings.indexOf(second.standing) ||
          order.indexOf(second.goalId) - order.indexOf(first.goalId),
      );
  return { active: rows("active"), retired: rows("retired"), unsaved, check };
}
