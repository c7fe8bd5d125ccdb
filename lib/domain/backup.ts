import { z } from "zod";

/** One value in a row of the database. `at` leads to it inside a column that holds JSON. */
const cellSchema = z.object({ table: z.string(), id: z.string(), column: z.string(), at: z.array(z.string()) });
export type BackupCell = z.infer<typeof cellSchema>;

/** Paths are from the top of the home. */
const placeSchema = z.union([
  z.object({ file: z.string().refine((file) => !file.split("/").includes("..")) }),
  cellSchema,
]);

const ownerSchema = z.object({ id: z.string().nullable(), name: z.string() });
/** A folder in `projects/` may have outlived its project, and then has no id. */
export type BackedUpApp = z.infer<typeof ownerSchema>;

/** Something secret that a backup does not hold. */
const withheldSchema = z.object({
  app: ownerSchema.nullable(),
  what: z.string(),
  place: placeSchema,
  /** The page where it is entered again. Null when the app does not need it back from us. */
  page: z.string().regex(/^\/\w/).nullable(),
});
export type Withheld = z.infer<typeof withheldSchema>;

/** A key that is in a backup all the same, since taking it out would spoil what holds it. */
const heldKeySchema = z.object({
  app: z.string().nullable(),
  in: z.enum(["history", "data", "records", "unsearched"]),
  file: z.string(),
});
export type HeldKey = z.infer<typeof heldKeySchema>;

/** What was found while a backup was made. All that is said about it comes from this. */
export const backupAccountSchema = z.object({
  withheld: z.array(withheldSchema),
  heldKeys: z.array(heldKeySchema),
  /** Apps in a folder of the owner's. Only their rules and our work on them are in it. */
  ownFolders: z.array(z.object({ name: z.string(), folder: z.string(), found: z.boolean() })),
});
export type BackupAccount = z.infer<typeof backupAccountSchema>;

export const manifestSchema = z.object({
  format: z.number(),
  madeAt: z.iso.datetime(),
  /** Where `projects` was, since the database holds full paths. */
  projectsFolder: z.string(),
  /** A backup of the first format has none. */
  account: backupAccountSchema.optional(),
});
export type BackupManifest = z.infer<typeof manifestSchema>;
