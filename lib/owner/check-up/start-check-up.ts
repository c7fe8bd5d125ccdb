import { fail, ok, type Result } from "../../model/problem";
import { beginCheckUp, findCheckUp } from "../../store/check-ups";
import { transact } from "../../store/database";
import { enqueueJob } from "../../store/jobs";
import { deletePictures } from "../../store/pictures";
import { findProject } from "../../store/projects";
import { projectNotFound } from "../create-project";

/** A second press joins the check-up that is under way. */
export function startCheckUp(projectId: string): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (project.state !== "ready") return fail("This project is not ready yet.", "Wait until it is, then try again.");
    const last = await findCheckUp(projectId);
    if (last?.state === "running") return ok();
    await deletePictures(
      last?.verdicts.flatMap(({ findings }) => findings.flatMap(({ picture }) => picture ?? [])) ?? [],
    );
    await beginCheckUp(projectId);
    await enqueueJob({ kind: "check-up", projectId });
    return ok();
  });
}
