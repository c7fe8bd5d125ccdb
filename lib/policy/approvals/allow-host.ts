import { transact } from "../../store/database/database";
import { getProject, updateProject } from "../../store/projects/projects";

/** Adds a host to those that a project may reach, and gives them all. */
export function addAllowedHost(projectId: string, host: string): Promise<string[]> {
  return transact(async () => {
    const allowedHosts = [...new Set([...(await getProject(projectId)).allowedHosts, host])];
    await updateProject(projectId, { allowedHosts });
    return allowedHosts;
  });
}
