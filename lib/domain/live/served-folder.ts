import { z } from "zod";
import type { Publishing } from "./live-settings";

/** One rename: what lies at `path` goes `out` to the workplace, or the new thing comes `in` from there. */
const moveSchema = z.object({ path: z.string(), way: z.enum(["in", "out"]) });
export type FileMove = z.infer<typeof moveSchema>;

const swapSchema = z.object({ workplace: z.string(), moves: z.array(moveSchema) });
export type FolderSwap = z.infer<typeof swapSchema>;

export const servedFolderSchema = z.object({
  path: z.string(),
  projectId: z.string(),
  /** What we put there, with a digest of each. */
  files: z.array(z.tuple([z.string(), z.string()])),
  /** Files of someone else's that one change replaced. Their copies are in the home, under that `id`. */
  replaced: z.array(z.object({ id: z.string(), at: z.number(), paths: z.array(z.string()) })),
  /** A change that has begun, and must be taken back unless it ends. */
  swap: swapSchema.nullable(),
});
export type ServedFolder = z.infer<typeof servedFolderSchema>;

/** The folder on this computer that is published to, if that is how an app is published. */
export function servedFolderOf({ host, answers }: Pick<Publishing, "host" | "answers">): string | null {
  return host === "folder" ? (answers.to ?? "") : null;
}
