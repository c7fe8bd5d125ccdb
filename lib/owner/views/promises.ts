import type { AppPromise } from "../../model/promise";
import { plainStepsOf } from "../../model/step-drafting";
import { listPromises } from "../../store/promises";
import { dayWords } from "./when-words";

export type PromiseRow = Pick<AppPromise, "id" | "goalId" | "text" | "picture"> & { steps: string[]; since: string };
export type PromisesView = { active: PromiseRow[]; retired: PromiseRow[] };

/** Newest first. One whose work was undone is in neither list: History tells of it. */
export async function viewPromises(projectId: string): Promise<PromisesView> {
  const promises = await listPromises({ projectId });
  const rows = (wanted: AppPromise["state"]): PromiseRow[] =>
    promises
      .filter(({ state }) => state === wanted)
      .toSorted((first, second) => second.createdAt.getTime() - first.createdAt.getTime())
      .map(({ id, goalId, text, picture, check, createdAt }) => ({
        id,
        goalId,
        text,
        picture,
        steps: plainStepsOf({ check }),
        since: dayWords(createdAt),
      }));
  return { active: rows("active"), retired: rows("retired") };
}
