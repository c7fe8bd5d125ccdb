import type { AppSettings } from "../../model/app-settings";
import { findNodeLaunch } from "./find-node-launch";
import { findPythonLaunch } from "./find-python-launch";
import { findStaticLaunch } from "./find-static-launch";
import type { Launch } from "./launch";
import { viewProject } from "./project-view";

export type { Launch };

/** How to show this project's pages, from its files alone. Null when it has none, as with a library or a command-line tool. */
export async function findLaunch(folder: string, settings: AppSettings): Promise<Launch | null> {
  const own = settings.start?.trim();
  if (own) return { kind: "custom", command: own };
  const project = await viewProject(folder);
  return (await findNodeLaunch(project)) ?? (await findPythonLaunch(project)) ?? findStaticLaunch(project);
}
