import type { Look } from "../../checkout/first-page/look-at-app";
import { savePicture } from "../../store/pictures";
import { updateProject } from "../../store/projects";

/** For the project's page, which shows the app as it was last seen. */
export async function keepLook(projectId: string, commit: string, { firstPage, picture }: Look): Promise<void> {
  const kept = picture && (await savePicture({ projectId, goalId: null }, picture));
  await updateProject(projectId, { look: { phase: null, firstPage, problem: null, picture: kept, commit } });
}
