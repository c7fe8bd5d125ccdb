import { act } from "../../approvals/act";
import { loadPolicy } from "../../approvals/load-policy";
import { fail, ok, type Result } from "../../model/problem";
import { howItRuns } from "../../model/project";
import { actions } from "../../policy/action-table";
import { transact } from "../../store/database";
import { enqueueJob } from "../../store/jobs";
import { changeLook } from "../../store/looks";
import { findProject } from "../../store/projects";
import { rulingOn } from "../../words/in-force/ruling";
import { projectNotFound } from "../create-project";
import { inPerson } from "../in-person";
import { neverTry } from "../try/act-on-copy";

/** Has the worker start a copy of the app and look at its first page, in place of any look that is under way. */
export function askForLook(projectId: string, cause: { unasked?: true } = {}): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (project.state !== "ready") return fail("This project is not ready yet.", "Wait until it is, then try again.");
    // A set-up turn ends with a look of its own.
    if (project.look?.phase === "set-up") return ok();
    // Or the log would say that the owner asked, and was refused.
    const policy = cause.unasked && (await loadPolicy({ projectId, goalId: null }));
    if (policy && rulingOn(actions.runQualityPass, policy) === "N") return neverTry;
    const acted = await act(inPerson(actions.runQualityPass.id, projectId, { preview: "look", ...cause }), async () => {
      await changeLook(projectId, { phase: "copy" });
      await enqueueJob({ kind: "look-at-app", projectId });
    });
    return acted.status === "done" ? ok() : neverTry;
  });
}

/** Makes a change of settings. If the app now runs in another way, it is looked at again, where the rules allow that. */
export async function withFreshLook(projectId: string, change: () => Promise<Result>): Promise<Result> {
  const before = await findProject({ id: projectId });
  const changed = await change();
  const after = await findProject({ id: projectId });
  if (before && after && howItRuns(before) !== howItRuns(after)) await askForLook(projectId, { unasked: true });
  return changed;
}
