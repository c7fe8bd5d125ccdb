import { z } from "zod";

export const manifestName = "wheelhouse-backup.json";
export const databaseName = "wheelhouse.db";

export const rulesName = "overrides.yml";

/** Keys stay out, so that a lost backup gives none away. */
export const contents = [databaseName, rulesName, "projects"];

export const manifestSchema = z.object({
  format: z.number(),
  madeAt: z.iso.datetime(),
  /** Where `projects` was, since the database holds full paths. */
  projectsFolder: z.string(),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const backupFormat = 1;
