import { existsSync } from "node:fs";
import type { CheckRequest } from "../check-up/request";
import type { Project } from "../domain/projects/project";
import { findGate } from "../gates/gates";

/** How the owner's settings say to run this folder's app, if it is one of their projects. No home is made for this. */
export async function knownApp({ folder, only }: CheckRequest): Promise<Pick<CheckRequest, "project">> {
  if (only && !only.some((id) => findGate(id)?.evidence === "running-app")) return {};
  const project = await knownProject(folder);
  return project
    ? { project: { appSettings: project.appSettings, allowedHosts: project.allowedHosts, setUp: project.setUp } }
    : {};
}

export async function knownProject(folder: string): Promise<Project | null> {
  const { databaseFile } = await import("../store/database/connection");
  if (!existsSync(databaseFile())) return null;
  const [{ recogniseFolder }, { closeDatabase }] = await Promise.all([
    import("../owner/projects/new/recognise-folder"),
    import("../store/database/database"),
  ]);
  // A database from another release is no reason to refuse a check that needs none.
  const project = await recogniseFolder(folder).catch(() => null);
  await closeDatabase();
  return project;
}
