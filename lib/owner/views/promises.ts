import type { AppPromise } from "../../model/promise";
import { listPromises } from "../../store/promises";
import { shownSteps } from "../../words/typed-steps";
import { dayWords } from "./when-words";

export type PromiseRow = Pick<AppPromise, "id" | "goalId" | "text" | "picture"> & { steps: string[]; since: string };
export type PromisesView = { active: PromiseRow[]; retired: PromiseRow[] };

/** The newest goal first, in the order of its list. One whose work was undone is in neither list: History tells of it. */
export async function viewPromises(projectId: string): Promise<PromisesView> {
  const promises = await listPromises({ projectId });
  const goals = promises.map(({ goalId }) => goalId);
  const rows = (wanted: AppPromise["state"]): PromiseRow[] =>
    promises
      .filter(({ state }) => state === wanted)
      .toSorted((first, second) => goals.indexOf(second.goalId) - goals.indexOf(first.goalId))
      .map(({ id, goalId, text, picture, check, createdAt }) => ({
        id,
        goalId,
        text,
        picture,
        steps: shownSteps({ check }),
        since: dayWords(createdAt),
      }));
  return { active: rows("active"), retired: rows("retired") };
}
