import { fail, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { defaultForbiddenZones } from "../../policy/zones";
import { transact } from "../../store/database/database";
import { findProject } from "../../store/projects/projects";
import { setAllowedHosts, setForbiddenZones } from "./change-project-settings";
import { projectNotFound } from "./new/create-project";

/** Adds to the zones in force, so the default ones are kept. What was typed comes first: a refusal counts lines. */
export async function addForbiddenZones(projectId: string, typed: string): Promise<Result> {
  if (typed.trim() === "") return fail("The box is empty.", "Type the name of a file or folder in your app.");
  return withProject(projectId, (project) => setForbiddenZones(projectId, [typed, ...zonesOf(project)].join("\n")));
}

export function removeForbiddenZone(projectId: string, zone: string): Promise<Result> {
  return withProject(projectId, (project) => setForbiddenZones(projectId, without(zonesOf(project), zone)));
}

export async function addAllowedHosts(projectId: string, typed: string): Promise<Result> {
  if (typed.trim() === "") return fail("The box is empty.", "Type the name of a site, or paste a link to it.");
  return withProject(projectId, ({ allowedHosts }) => setAllowedHosts(projectId, [...allowedHosts, typed].join("\n")));
}

export function removeAllowedHost(projectId: string, host: string): Promise<Result> {
  return withProject(projectId, ({ allowedHosts }) => setAllowedHosts(projectId, without(allowedHosts, host)));
}

/** Reading and writing are one transaction, so a stale page cannot undo a change from another. */
function withProject(projectId: string, change: (project: Project) => Promise<Result>): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    return project ? change(project) : projectNotFound;
  });
}

function zonesOf({ forbiddenZones }: Project): string[] {
  return forbiddenZones ?? defaultForbiddenZones;
}

function without(list: string[], entry: string): string {
  return list.filter((each) => each !== entry).join("\n");
}
