import { fail, ok, type Result } from "../../domain/problem";
import { notSeen } from "../../domain/projects/first-page";
import { transact } from "../../store/database/database";
import { enqueueJob } from "../../store/jobs";
import { findProject, updateProject } from "../../store/projects/projects";
import { connectedBuilder } from "../../store/settings";
import { changeSettings } from "./change-project-settings";
import { projectNotFound } from "./new/create-project";

/** Has the builder get the app started, with sample data and accounts. A second press joins the turn that is under way. */
export function askForSetUp(projectId: string): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (project.state !== "ready") return fail("This project is not ready yet.", "Wait until it is, then try again.");
    if (project.look?.phase === "set-up") return ok();
    if (!(await connectedBuilder()))
      return fail("No builder is connected.", "Connect one in Settings, then try again.", {
        remedy: "builder-settings",
      });
    await updateProject(projectId, { look: { ...(project.look ?? notSeen), phase: "set-up", problem: null } });
    await enqueueJob({ kind: "set-up-app", projectId });
    return ok();
  });
}

/** Goes back to what we find in the app's files. */
export function forgetSetUp(projectId: string): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (project.look?.phase === "set-up")
      return fail("The builder is setting your app up.", "Wait until it has finished, then try again.");
    if (!project.setUp) return ok();
    await enqueueJob({ kind: "prepare-project", projectId });
    return changeSettings(projectId, { setUp: "forgotten" }, () => ({ setUp: null }));
  });
}
