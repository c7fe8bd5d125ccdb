import type { SourceFile } from "../../../analysis/code/source-file";

/** The part of one version that a change can have made unsafe. */
export type ChangeReach = {
  /** Read from top to bottom: the changed files, and those that import them. */
  entries: SourceFile[];
  /** The entries, what they import, and the lists of packages. */
  files: SourceFile[];
  /** The file that an import means, if it is among them. */
  imported: (importer: string, from: string) => SourceFile | undefined;
  /** All the code that answers requests or stands before what does. Empty unless some of it changed. */
  server: SourceFile[];
  /** All the SQL of a Supabase project, in the order that it is run. Empty unless some of it changed. */
  migrations: SourceFile[];
};
