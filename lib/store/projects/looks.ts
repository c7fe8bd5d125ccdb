import type { Picture } from "../../domain/picture";
import { type AppLook, notSeen } from "../../domain/projects/first-page";
import { redactAll } from "../../domain/secrets/redact-all";
import { transact } from "../database/database";
import { deletePicturesExcept, savePicture } from "./pictures";
import { findProject, updateProject } from "./projects";

type Change = Partial<Omit<AppLook, "picture">> & { picture?: Picture | null };

/** A `picture` takes the place of the last one. Does nothing once the project has been removed. */
export function changeLook(projectId: string, { picture, ...fields }: Change): Promise<void> {
  // Filed apart from the pictures of check-ups, previews and goals, so that none clears another's.
  const owner = { projectId, goalId: `look-${projectId}` };
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return;
    const look = { ...(project.look ?? notSeen), ...fields };
    if (picture !== undefined) {
      look.picture = picture && (await savePicture(owner, picture));
      await deletePicturesExcept(owner, look.picture ? [look.picture] : []);
    }
    await updateProject(projectId, { look: { ...look, problem: redactAll(look.problem) } });
  });
}
