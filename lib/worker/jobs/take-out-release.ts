import { actions } from "../../domain/actions/action-table";
import { ok, type Result } from "../../domain/problem";
import { outOfDate } from "../../owner/goals/steer-goal";
import { inPerson } from "../../owner/in-person";
import { act } from "../../policy/approvals/act";
import { notTakenOut, takeOutOfApp } from "../../release/revert";
import { changeRelease, findRelease } from "../../store/live/releases";
import { getProject } from "../../store/projects/projects";
import { forbiddenRefusal } from "../../wording/history/refusals";
import { inTurn } from "./reverse-goal";

/** For a rollback that reached the live site, and could not change the owner's folder at the time. */
export function takeOutRelease(releaseId: string): Promise<Result> {
  return inTurn(async () => {
    const release = await findRelease(releaseId);
    if (!release?.progress.revert) return outOfDate;
    const project = await getProject(release.projectId);
    const { commit, target } = release.plan;
    const action = inPerson(actions.addWork.id, project.id, { reversal: "take-out", commit, target });
    const acted = await act(action, () => takeOutOfApp({ release, project }));
    if (acted.status !== "done") return forbiddenRefusal(notTakenOut);
    if (!acted.value.ok) return acted.value;
    await changeRelease(releaseId, { progress: { revert: { commit: acted.value.value, inApp: true } } });
    return ok();
  });
}
