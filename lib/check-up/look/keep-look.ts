import type { FirstLook } from "../../checkout/first-page/look-at-app";
import { changeLook } from "../../store/projects/looks";

/** Ends a job's look at an app. The project's page shows it as it was last seen. */
export function keepLook(projectId: string, commit: string, { firstPage, picture }: FirstLook): Promise<void> {
  return changeLook(projectId, { phase: null, firstPage, problem: null, picture, commit });
}
