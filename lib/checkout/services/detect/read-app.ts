import { once } from "../../../domain/once";
import type { Part } from "../../../domain/projects/app-spec";
import type { ProjectFiles } from "../../stacks/project-files";
import { readSources, type SchemaSource } from "./read-sources";

const manifestFile = /(^|\/)(package\.json|requirements[\w.-]*\.txt|requirements\/\w+\.txt|pyproject\.toml|Pipfile)$/;
const plumbingFile = /\.([cm]?[jt]s|py|html|prisma)$|(^|\/)\.env[\w.]*$/;
const codeFile = /\.([cm]?[jt]sx?|vue|svelte|astro|py|html|prisma)$|(^|\/)(\.env[\w.]*|supabase\/config\.toml)$/;

/** What every service's detection shares. The code is read only when one asks for it. */
export type AppReading = {
  project: ProjectFiles;
  parts: Part[];
  manifests: SchemaSource[];
  pythonManifests: SchemaSource[];
  /** Where an app opens its services. Its components, which are most of its files, do not. */
  plumbing: () => Promise<SchemaSource[]>;
  code: () => Promise<SchemaSource[]>;
};

export async function readApp(project: ProjectFiles, parts: Part[]): Promise<AppReading> {
  const manifests = await readSources(project, manifestFile, 50);
  return {
    project,
    parts,
    manifests,
    pythonManifests: manifests.filter(({ path }) => !path.endsWith(".json")),
    plumbing: once(() => readSources(project, plumbingFile, 150)),
    code: once(() => readSources(project, codeFile, 2000)),
  };
}
