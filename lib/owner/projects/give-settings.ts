import { namesSetIn } from "../../checkout/files/share-private-files";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { findNeededFiles } from "../../git/copies/private-files";
import { transact } from "../../store/database/database";
import { findProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { readTypedValue, writeTestSettings } from "../../wording/typed/test-settings";
import { setTestSettings } from "./change-app-settings";
import { changeSettings } from "./change-project-settings";
import { projectNotFound } from "./new/create-project";

/** Adds to the test settings. `typed` has one box for each name, and an empty box gives nothing. */
export function giveSettings(projectId: string, typed: [name: string, text: string][]): Promise<Result> {
  return transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    const given: Record<string, string> = {};
    for (const [name, text] of typed) {
      const read = readTypedValue(name, text);
      if (!read.ok) return read;
      Object.assign(given, read.value);
    }
    if (Object.keys(given).length === 0) return fail("No value is filled in.", "Type or paste one, then save it.");
    return setTestSettings(projectId, writeTestSettings({ ...project.appSettings.variables, ...given }));
  });
}

/** The owner's private files that give a value to one of `names`, and that they do not share yet. */
export async function findFilesHolding({ folder, sharedFiles }: Project, names: string[]): Promise<string[]> {
  const holding: string[] = [];
  for (const { path } of await findNeededFiles(folder, "")) {
    if (sharedFiles.includes(path)) continue;
    if ((await namesSetIn(folder, [path])).some((name) => names.includes(name))) holding.push(path);
  }
  return holding;
}

/** Only a settings file of the app's own can be shared, whatever the page sends. */
export async function shareSettingsFile(projectId: string, file: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  if (project.sharedFiles.includes(file)) return ok();
  if (!(await findNeededFiles(project.folder, "")).some(({ path }) => path === file))
    return fail(`We cannot find your private file ${quoted(file)}.`, "Put it back, or type the value in.");
  return changeSettings(projectId, { shareFile: file }, ({ sharedFiles }) => ({
    sharedFiles: [...new Set([...sharedFiles, file])],
  }));
}
