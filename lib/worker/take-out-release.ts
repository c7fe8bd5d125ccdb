import { act } from "../approvals/act";
import { ok, type Result } from "../model/problem";
import { notTakenOut, takeOutOfApp } from "../operate/release/revert";
import { inPerson } from "../owner/in-person";
import { outOfDate } from "../owner/steer-goal";
import { actions } from "../policy/action-table";
import { getProject } from "../store/projects";
import { changeRelease, findRelease } from "../store/releases";
import { forbiddenRefusal } from "../words/history/refusals";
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
