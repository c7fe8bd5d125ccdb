import { z } from "zod";
import { jsonOf } from "../../../domain/json-of";

const table = z.record(z.string(), z.string().catch("")).catch({});
const text = z.string().optional().catch(undefined);
const patterns = z.array(z.string());
const manifestSchema = z.looseObject({
  name: text,
  main: text,
  scripts: table,
  dependencies: table,
  devDependencies: table,
  optionalDependencies: table,
  workspaces: z.union([patterns, z.object({ packages: patterns }).transform((each) => each.packages)]).catch([]),
  packageManager: z.string().catch(""),
});

export type PackageJson = z.infer<typeof manifestSchema> & {
  /** Every package that it asks for, with its range. */
  packages: Record<string, string>;
  /** It is a library or a tool, for others to install. */
  isPublished: boolean;
};

/** Null when the text is no package.json. */
export function readManifest(source: string): PackageJson | null {
  const manifest = manifestSchema.safeParse(jsonOf(source)).data;
  if (!manifest) return null;
  return {
    ...manifest,
    packages: { ...manifest.dependencies, ...manifest.devDependencies, ...manifest.optionalDependencies },
    isPublished: !manifest.private && ["exports", "files", "bin", "types"].some((key) => key in manifest),
  };
}
