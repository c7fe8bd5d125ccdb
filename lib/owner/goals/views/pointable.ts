import { sideEffectsIn } from "../../../domain/goals/also-changed";
import { isByEye } from "../../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../../domain/goals/goal";
import { findPicture } from "../../../store/projects/pictures";
import type { Shot } from "../../../wording/projects/describe-spot";

export type Pointable = { pictureId: string; shot: Shot; criterion: string };

/** The pictures of finished work that the owner can point at, each once. */
export async function viewPointable(goal: Goal): Promise<Pointable[]> {
  const found = new Map<string, Pointable>();
  const pages = sideEffectsIn(goal.finalCheck?.verdicts ?? [])?.pagePairs?.map(({ after }) => after) ?? [];
  for (const criterion of activeCriteria(goal)) {
    for (const pictureId of isByEye(criterion) ? pages : [criterion.after?.picture]) {
      const shot = pictureId && !found.has(pictureId) && (await findPicture(pictureId))?.shot;
      if (shot) found.set(pictureId, { pictureId, shot, criterion: criterion.text });
    }
  }
  return [...found.values()];
}
