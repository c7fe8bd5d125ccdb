import { activeCriteria, type Goal } from "../../../domain/goals/goal";
import { findPicture } from "../../../store/projects/pictures";
import type { Shot } from "../../../wording/projects/describe-spot";

export type Pointable = { pictureId: string; shot: Shot; criterion: string };

/** The pictures of finished work that the owner can point at, each once. */
export async function viewPointable(goal: Goal): Promise<Pointable[]> {
  const found = new Map<string, Pointable>();
  for (const { text, after } of activeCriteria(goal)) {
    const pictureId = after?.picture;
    const shot = pictureId && !found.has(pictureId) && (await findPicture(pictureId))?.shot;
    if (shot) found.set(pictureId, { pictureId, shot, criterion: text });
  }
  return [...found.values()];
}
