import { noAppSettings } from "../domain/projects/app-settings";
import type { Project } from "../domain/projects/project";
import { inHome } from "../store/paths";
import type { CheckoutOrder, RunSettings } from "./checkout";

/** A checkout of one of the owner's projects, at `root`. */
export function orderFor(project: Project, root: string, confined: boolean): CheckoutOrder {
  return { project: runSettingsOf(project), root, cache: inHome("cache", project.id), confined };
}

export function runSettingsOf({
  folder,
  commands,
  appSettings,
  setUp,
  allowedHosts,
  sharedFiles,
}: Project): RunSettings {
  return { folder, commands, appSettings, setUp, allowedHosts, sharedFiles };
}

/** For a folder that is no project of the owner's. */
export function plainSettings(folder: string): RunSettings {
  return { folder, commands: null, appSettings: noAppSettings, setUp: null, allowedHosts: [], sharedFiles: [] };
}
