import type { Part, Service } from "../../domain/projects/app-spec";
import type { ProjectFiles } from "../stacks/project-files";
import { readApp } from "./detect/read-app";
import { standIns, standInsFor } from "./known";

/** The services that an app needs, from its files alone. Nothing is run. */
export async function detectServices(project: ProjectFiles, parts: Part[]): Promise<Service[]> {
  const app = await readApp(project, parts);
  const services: Service[] = [];
  for (const standIn of standIns.toReversed()) {
    if (standInsFor(services).some((running) => running.standIn === standIn)) continue;
    const found = await standIn.detect(app);
    if (found) services.unshift({ kind: standIn.kind, ...found });
  }
  return services;
}
