import { realpath } from "node:fs/promises";
import { servedFolderOf } from "../../../domain/live/served-folder";
import { fail, ok, type Result } from "../../../domain/problem";
import { isWithin } from "../../../sandbox/is-within";
import { listServedFolders } from "../../../store/live/served-folders";
import { homeFolder } from "../../../store/paths";
import { listProjects } from "../../../store/projects/projects";
import { quoted } from "../../../wording/count";

const chooseAnother = "Choose one that holds only this live site.";

/** It must be no app's own folder, and no other project's live site. */
export async function checkServedFolder(folder: string, projectId: string): Promise<Result> {
  const overlaps = (other: string): boolean => isWithin(other, folder) || isWithin(folder, other);
  const [projects, [served]] = await Promise.all([listProjects(), listServedFolders({ path: folder })]);
  const app = projects.find((project) => overlaps(project.folder));
  if (app && app.id !== projectId)
    return fail(`Publishing there could replace the files of ${quoted(app.name)}.`, chooseAnother);
  if (app || overlaps(await realpath(homeFolder())))
    return fail("Publishing to that folder could replace your own files.", chooseAnother);
  const rival = projects.find(
    ({ id, live }) =>
      id !== projectId &&
      (served ? served.projectId === id : live.publishing && servedFolderOf(live.publishing) === folder),
  );
  return rival ? fail(`That folder is the live site of ${quoted(rival.name)}.`, chooseAnother) : ok();
}
