import { createHash } from "node:crypto";
import { type AppSpec, noSample, type Service, tableFiles } from "../../domain/projects/app-spec";
import type { SetUp } from "../../domain/projects/set-up";
import { setUpNotes } from "../../wording/projects/set-up-words";
import { findCdnAddresses } from "../cdn/find-cdn-addresses";
import { openProject } from "../files/open-project";
import { detectServices } from "../services/detect-services";
import { factFor } from "../services/service-facts";
import { findSettings } from "../settings/find-settings";
import { detectParts } from "../stacks/detect-parts";
import type { ProjectFiles } from "../stacks/project-files";
import { partsAsSetUp, servicesAsSetUp, settingsAsSetUp } from "./as-set-up";

/** Works out how an app runs by reading its files, less the `hidden` ones, and adds what a set-up turn found. Nothing is run. */
export async function findSpec(folder: string, setUp: SetUp | null = null, hidden: string[] = []): Promise<AppSpec> {
  const project = await openProject(folder, hidden);
  const parts = partsAsSetUp(await detectParts(project), setUp);
  const services = servicesAsSetUp(await detectServices(project, parts), setUp);
  const [settings, cdnAddresses] = await Promise.all([
    findSettings(project, parts, (name) => factFor(name, services)),
    findCdnAddresses(project),
  ]);
  return {
    parts,
    services: await Promise.all(services.map((service) => withDigests(service, project))),
    settings: settingsAsSetUp(settings, setUp),
    sample: setUp?.sample ?? noSample,
    ...(setUp && { setUpNotes: setUpNotes(setUp) }),
    cdnAddresses,
  };
}

async function withDigests(service: Service, { read }: ProjectFiles): Promise<Service> {
  const digestOf = async (file: string): Promise<string> =>
    createHash("sha256")
      .update(await read(file))
      .digest("hex")
      .slice(0, 16);
  const digests = await Promise.all(tableFiles(service.tables).map(async (file) => [file, await digestOf(file)]));
  return { ...service, digests: Object.fromEntries(digests) };
}
