import { z } from "zod";
import { problemSchema } from "../problem";

/** Why a first page does not show. */
const obstacleSchema = z.discriminatedUnion("kind", [
  /** `isNamed`: the error itself names them. Otherwise they are the ones that nobody has given. */
  z.object({ kind: z.literal("setting"), names: z.array(z.string()), isNamed: z.boolean() }),
  z.object({ kind: z.literal("host"), host: z.string() }),
  z.object({ kind: z.literal("no-start") }),
  z.object({ kind: z.literal("tables") }),
  /** A mistake in the app's own code, which a goal may be there to mend. */
  z.object({ kind: z.literal("code") }),
  /** The app stops or fails, and we cannot tell why. */
  z.object({ kind: z.literal("unknown") }),
  /** Not the app's doing: this computer, or a site that does not answer. */
  z.object({ kind: z.literal("outside") }),
]);
export type Obstacle = z.infer<typeof obstacleSchema>;

/** What a visitor finds at `/`. An app with no pages has no `trouble`. */
export const firstPageSchema = z.object({
  state: z.enum(["shows", "blank", "error", "none"]),
  trouble: z.object({ obstacle: obstacleSchema, problem: problemSchema }).nullable(),
  /** The app answered, whatever with. */
  hasStarted: z.boolean().optional(),
  /** How our copy differs from the real app, in the owner's words. */
  notes: z.array(z.string()),
});
export type FirstPage = z.infer<typeof firstPageSchema>;

/** The latest look at a project's app as last saved. While another is under way, the rest is of the one before. */
export const appLookSchema = z.object({
  phase: z.enum(["copy", "install", "build", "services", "start", "set-up"]).nullable(),
  /** Null when the app could not be installed, and `problem` says why. */
  firstPage: firstPageSchema.nullable(),
  problem: problemSchema.nullable(),
  picture: z.string().nullable(),
  commit: z.string().nullable(),
});
export type AppLook = z.infer<typeof appLookSchema>;

export const notSeen: AppLook = { phase: null, firstPage: null, problem: null, picture: null, commit: null };
