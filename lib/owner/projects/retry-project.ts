import { ok, type Result } from "../../domain/problem";
import { recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { enqueueJob } from "../../store/jobs";
import { findProject, updateProject } from "../../store/projects/projects";
import { projectNotFound } from "./new/create-project";

/** Gets a project ready again, and looks afresh at what is in it. */
export function retryProject(projectId: string): Promise<Result> {
  return transact(async () => {
    if (!(await findProject({ id: projectId }))) return projectNotFound;
    await recordDeed({ projectId, goalId: null }, "retry-project");
    await updateProject(projectId, { state: "preparing", problem: null });
    await enqueueJob({ kind: "prepare-project", projectId });
    return ok();
  });
}
