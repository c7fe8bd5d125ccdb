import { actions } from "../../domain/actions/action-table";
import { fail, ok, type Result } from "../../domain/problem";
import { howItRuns } from "../../domain/projects/project";
import { act } from "../../policy/approvals/act";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { rulingOn } from "../../policy/in-force/ruling";
import { transact } from "../../store/database/database";
import { enqueueJob } from "../../store/jobs";
import { changeLook } from "../../store/projects/looks";
import { findProject } from "../../store/projects/projects";
import { inPerson } from "../in-person";
import { neverTry } from "../try/act-on-copy";
import { projectNotFound } from "./new/create-project";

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
