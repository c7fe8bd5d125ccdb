import type { Goal } from "../../domain/goals/goal";
import { deletePicturesExcept } from "../projects/pictures";

/** Each trial of a draft's steps takes new pictures. Those that it no longer shows go. */
export function pruneDraftPictures(draft: Pick<Goal, "id" | "projectId" | "criteria" | "reference">): Promise<void> {
  const shown = [
    draft.reference,
    ...draft.criteria.flatMap(({ before }) => [before?.picture, ...(before?.replay ?? [])]),
  ];
  return deletePicturesExcept(
    { projectId: draft.projectId, goalId: draft.id },
    shown.flatMap((id) => id ?? []),
  );
}
