import { fail, ok, type Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { enqueueJob } from "../../store/jobs";
import { beginCheckUp, findCheckUp } from "../../store/projects/check-ups";
import { deletePictures } from "../../store/projects/pictures";
import { findProject } from "../../store/projects/projects";
import { projectNotFound } from "../projects/new/create-project";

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
