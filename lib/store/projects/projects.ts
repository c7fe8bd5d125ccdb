import { type Project, projectSchema } from "../../domain/projects/project";
import { db, transact } from "../database/database";
import { newId, readRows, toRow } from "../database/rows";
import type { Prisma } from "../generated/client";

const optionalJson = ["problem", "spec", "setUp", "look", "commands", "forbiddenZones"];

export async function insertProject(project: Pick<Project, "name" | "folder" | "source">): Promise<Project> {
  const data = { ...project, id: newId(), state: "preparing", sharedFiles: [], allowedHosts: [] };
  return projectSchema.parse(await transact(() => db().project.create({ data })));
}

export async function findProject(where: { id: string } | { folder: string }): Promise<Project | null> {
  return projectSchema.nullable().parse(await db().project.findUnique({ where }));
}

/** For an id that came from our own rows, where a missing project is a fault. */
export async function getProject(id: string): Promise<Project> {
  return projectSchema.parse(await db().project.findUniqueOrThrow({ where: { id } }));
}

export async function listProjects(where: Partial<Pick<Project, "state">> = {}): Promise<Project[]> {
  return readRows(projectSchema, await db().project.findMany({ where, orderBy: { createdAt: "desc" } }));
}

/** Of the projects that are ready. */
export function listProjectFolders(): Promise<Pick<Project, "id" | "folder">[]> {
  return db().project.findMany({ where: { state: "ready" }, select: { id: true, folder: true } });
}

/** By id, newest first. */
export async function projectNames(): Promise<Map<string, string>> {
  const rows = await db().project.findMany({ select: { id: true, name: true }, orderBy: { createdAt: "desc" } });
  return new Map(rows.map(({ id, name }) => [id, name]));
}

export async function updateProject(id: string, fields: Partial<Omit<Project, "id" | "createdAt">>): Promise<void> {
  const data = toRow<Prisma.ProjectUpdateManyMutationInput>(fields, optionalJson);
  await transact(() => db().project.updateMany({ where: { id }, data }));
}

export async function deleteProject(id: string): Promise<void> {
  await transact(() => db().project.deleteMany({ where: { id } }));
}
