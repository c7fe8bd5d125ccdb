import { fail, ok, type Result } from "../../model/problem";
import { beginCheckUp, findCheckUp } from "../../store/check-ups";
import { transact } from "../../store/database";
import { enqueueJob } from "../../store/jobs";
import { findProject } from "../../store/projects";
import { projectNotFound } from "../create-project";

/** A second press joins the check-up that is under way. */
export function startCheckUp(projectId: string): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (project.state !== "ready") return fail("This project is not ready yet.", "Wait until it is, then try again.");
    if ((await findCheckUp(projectId))?.state === "running") return ok();
    await beginCheckUp(projectId);
    await enqueueJob({ kind: "check-up", projectId });
    return ok();
  });
}
