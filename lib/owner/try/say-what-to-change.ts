import { fail, ok, type Result } from "../../domain/problem";
import type { PreviewPlace } from "../../domain/projects/preview";
import { findPicture } from "../../store/projects/pictures";
import { capitalised } from "../../wording/count";
import { describePlace, readPoint } from "../../wording/projects/describe-spot";
import { parseCriteria } from "../../wording/typed/parse-criteria";
import { createDraft } from "../goals/draft/create-draft";
import { nothingToChange, requestChanges } from "../goals/request-changes";

/** `point` is as `PointAtPicture` posts it. */
export type PointedRemark = { pictureId: string; point: string; text: string };

/** About the app, it drafts a new goal. About a goal's work, it sends that back. Either way it gives the goal. */
export async function sayWhatToChange(
  { projectId, goalId }: PreviewPlace,
  { pictureId, point, text }: PointedRemark,
): Promise<Result<{ goalId: string }>> {
  const lines = parseCriteria(text);
  if (lines.length === 0) return nothingToChange;
  const shot = (await findPicture(pictureId))?.shot;
  if (!shot) return fail("A newer picture has taken the place of that one.", "Point at the spot again.");
  const where = capitalised(describePlace(shot, readPoint(point)));
  if (!goalId) return createDraft(projectId, `${where}: ${text.trim()}`);
  // Each line becomes a criterion, which is read on its own.
  const sent = await requestChanges(goalId, { text: lines.map((line) => `${where}: ${line}`).join("\n") });
  return sent.ok ? ok({ goalId }) : sent;
}
