import { z } from "zod";

/** What the site would show of a version, and not of those before it. */
const cluesSchema = z.object({
  commit: z.string(),
  /** The site was last sent these very files, and was seen to work with them. */
  isRepeat: z.boolean(),
  /** Files that it serves as they are. No digest: it no longer has that one. */
  files: z.array(z.object({ path: z.string(), digest: z.string().nullable(), isChanged: z.boolean() })),
  added: z.array(z.string()),
  removed: z.array(z.string()),
});
export type Clues = z.infer<typeof cluesSchema>;

/** What the site showed of those clues at one moment. */
const glimpseSchema = z.object({
  isUp: z.boolean(),
  /** A digest for each of the clues' files. Null: the site does not have it. Empty: no answer that tells. */
  files: z.array(z.string().nullable()),
  phrases: z.array(z.string()),
  /** A digest of each script and style sheet that its pages load. */
  code: z.array(z.string()),
  namesCommit: z.boolean(),
});
export type SiteGlimpse = z.infer<typeof glimpseSchema>;

/** `before` is taken twice, which shows what changes by itself. */
export const signsSchema = z.object({ clues: cluesSchema, before: z.array(glimpseSchema) });
export type VersionSigns = z.infer<typeof signsSchema>;
