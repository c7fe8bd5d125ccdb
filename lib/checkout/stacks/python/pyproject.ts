import { parse } from "smol-toml";
import { z } from "zod";

const table = z.record(z.string(), z.unknown()).catch({});
const lists = z.record(z.string(), z.array(z.unknown())).catch({});

const pyprojectSchema = z.object({
  "build-system": z.unknown().optional(),
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": lists })
    .optional()
    .catch(undefined),
  "dependency-groups": lists,
  tool: table,
});
export type Pyproject = z.infer<typeof pyprojectSchema>;

export const poetrySchema = z.object({
  "package-mode": z.boolean().catch(true),
  dependencies: table,
  "dev-dependencies": table,
  group: z.record(z.string(), z.object({ dependencies: table })).catch({}),
});

/** A file that is missing or broken reads as an empty one. */
export function readPyproject(text: string): Pyproject {
  try {
    return pyprojectSchema.parse(parse(text));
  } catch {
    return { "dependency-groups": {}, tool: {} };
  }
}

/** The packages of a Pipfile, as pip would be asked for them. */
export function readPipfile(text: string): string[] {
  try {
    const pipfile = z.object({ packages: table, "dev-packages": table }).parse(parse(text));
    return Object.entries({ ...pipfile.packages, ...pipfile["dev-packages"] }).map(([name, version]) =>
      typeof version === "string" && version !== "*" ? name + version : name,
    );
  } catch {
    return [];
  }
}
