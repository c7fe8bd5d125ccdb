import type { Goal } from "../../../domain/goals/goal";
import { fail, ok, type Result } from "../../../domain/problem";
import { capitalised } from "../../../wording/count";
import { describePlace, readPoint } from "../../../wording/projects/describe-spot";
import { parseCriteria } from "../../../wording/typed/parse-criteria";
import { outOfDate } from "../steer-goal";
import { viewPointable } from "../views/pointable";

/** What the owner wants at a spot on a picture. `point` is as `PointAtPicture` posts it. */
export type Pointing = { pictureId: string; point: string; wish: string };

/** Each wish as a criterion that says where: a builder cannot see what the owner pointed at. */
export async function pointedWishes(goal: Goal, pointings: Pointing[]): Promise<Result<string[]>> {
  const pictures = await viewPointable(goal);
  const criteria: string[] = [];
  for (const { pictureId, point: posted, wish } of pointings) {
    const [point, wishes] = [readPoint(posted), parseCriteria(wish)];
    if (!point && wishes.length === 0) continue;
    const shot = pictures.find((picture) => picture.pictureId === pictureId)?.shot;
    if (!shot) return outOfDate;
    const where = describePlace(shot, point);
    if (wishes.length === 0)
      return fail(`You pointed at ${where}, but did not say what to change.`, "Say what you want, or clear the spot.");
    criteria.push(...wishes.map((text) => `${capitalised(where)}: ${text}`));
  }
  return ok(criteria);
}
