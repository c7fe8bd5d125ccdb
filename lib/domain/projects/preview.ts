import { z } from "zod";
import { type GoalSummary, isClosed } from "../goals/goal";
import { problemSchema } from "../problem";
import { copyFactsSchema } from "./kept-data";

const previewPhases = ["copy", "services", "install", "build", "start"] as const;
export type PreviewPhase = (typeof previewPhases)[number];

const stopCauseSchema = z.enum(["owner", "time", "work-changed", "settings-changed", "made-room", "shut-down"]);
export type StopCause = z.infer<typeof stopCauseSchema>;

const previewStateSchema = z.discriminatedUnion("kind", [
  /** `pid` is the worker's, and null until one takes it up. */
  z.object({ kind: z.literal("starting"), pid: z.number().nullable(), phase: z.enum(previewPhases) }),
  z.object({ kind: z.literal("live"), pid: z.number(), url: z.string(), until: z.number() }),
  z.object({ kind: z.literal("failed"), problem: problemSchema }),
  z.object({ kind: z.literal("stopped"), cause: stopCauseSchema }),
]);
export type PreviewState = z.infer<typeof previewStateSchema>;

export const previewStatusSchema = z.object({
  /** New for each start, so that a copy which is still closing cannot write over the next one. */
  run: z.string(),
  askedAt: z.number(),
  commit: z.string(),
  state: previewStateSchema,
  /** The latest picture of `commit`. It outlasts the run, since the owner may be writing about it. */
  picture: z.string().nullable(),
  /** From when it is live. */
  facts: copyFactsSchema.optional(),
});

/** What is tried: a goal's work, or with no goal, the app as it is. */
export type PreviewPlace = { projectId: string; goalId: string | null };
export type Preview = PreviewPlace & z.infer<typeof previewStatusSchema>;

export function isRunning({ state }: Preview): boolean {
  return state.kind === "starting" || state.kind === "live";
}

/** The last commit that the gates let through. Null while the goal has kept nothing, and once it is closed. */
export function workToTry(goal: Pick<GoalSummary, "state" | "workspace">): string | null {
  const { workspace } = goal;
  return workspace && workspace.head !== workspace.base && !isClosed(goal) ? workspace.head : null;
}

export const previewEntrancePath = "/.wheelhouse/open";

/** The link to a copy that works in any browser, whether or not it resolves names below `localhost`. */
export function previewEntrance(copyUrl: string): string {
  const { hostname, port } = new URL(copyUrl);
  return `http://localhost:${port}${previewEntrancePath}?name=${hostname}`;
}
