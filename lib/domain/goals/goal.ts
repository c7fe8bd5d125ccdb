import { z } from "zod";
import { builderChoiceSchema, usageSchema } from "../builders/builder";
import { layerRuleSchema } from "../gates/gate-settings";
import { verdictSchema } from "../gates/verdict";
import { problemSchema } from "../problem";
import { appSpecSchema } from "../projects/app-spec";
import { commandResultsSchema } from "../projects/command-result";
import { firstPageSchema } from "../projects/first-page";
import { setUpFindingSchema } from "../projects/set-up";
import { cautionSchema, dialSchema } from "./autonomy";
import { checkSetUpSchema } from "./check-set-up";
import { type Criterion, criterionSchema } from "./criterion";
import { goalDraftSchema } from "./draft";
import { givenFileSchema } from "./given-file";
import { loopDesignSchema } from "./loop-design";
import { goalPhaseSchema } from "./phase";
import { heldPromiseSchema } from "./promise";
import { changedFileSchema, proposalSchema } from "./proposal";
import { stepNameSchema } from "./step-name";
import { waitSchema } from "./supervision";
import { attemptSchema, taskSchema } from "./task";
import { wishSchema } from "./words/wish";

export const goalStateSchema = z.enum([
  "draft",
  "working",
  /** A proposal must be answered before work can go on. */
  "waiting_user",
  /** Something outside the loop must be put right. */
  "blocked",
  /** A cap was reached, the builder is unavailable, or the owner pressed Stop. */
  "stopped",
  /** Proven and committed on its branch; not yet in the owner's app. */
  "done",
  "accepted",
  "discarded",
]);
export type GoalState = z.infer<typeof goalStateSchema>;

export const stopReasonSchema = z.enum([
  "iterations",
  "no-progress",
  "time",
  "repeat",
  "spend",
  "owner",
  "builder-unavailable",
]);
export type StopReason = z.infer<typeof stopReasonSchema>;

const goalWorkspaceSchema = z.object({
  branch: z.string(),
  /** The owner's branch that the work is for. Null when their folder was on no branch. */
  target: z.string().nullable(),
  /** The commit that the work sits on. */
  base: z.string(),
  /** The last commit that the gates let through. */
  head: z.string(),
  /** How the app on `base` runs. Its checks and CDN addresses are frozen, whatever the work does. */
  spec: appSpecSchema,
  /** The first page on `base`, once it has been looked at. */
  firstPage: firstPageSchema.nullable(),
  /** A goal gets one set-up turn. */
  hadSetUpTurn: z.boolean(),
  setUpFinding: setUpFindingSchema.optional(),
  /** Where the repository's history really lives. The owner's folder may itself be a worktree. */
  gitFolder: z.string(),
  /** The project has a PROGRESS.md of its own, which ours must not replace. */
  hasOwnProgress: z.boolean(),
  /** False when the project's code runs with no sandbox. */
  confined: z.boolean(),
  /** How many of the owner's files had unsaved edits, which the builder does not see. */
  unsavedFiles: z.number(),
});
export type GoalWorkspace = z.infer<typeof goalWorkspaceSchema>;

const finalCheckSchema = z.object({
  commit: z.string(),
  scope: z.string(),
  verdicts: z.array(verdictSchema),
  files: z.array(changedFileSchema),
});

/** Finished work as it stood when the owner sent it back, so that they can take their request back. */
const earlierRoundSchema = z.object({
  workspace: goalWorkspaceSchema.nullable(),
  criteria: z.array(criterionSchema),
  tasks: z.array(taskSchema),
  layers: z.array(layerRuleSchema),
  promises: z.array(heldPromiseSchema),
  baseline: commandResultsSchema.nullable(),
  lastKept: commandResultsSchema.nullable(),
  finalCheck: finalCheckSchema.nullable(),
  /** How many there were. */
  attempts: z.number(),
});

export const goalSchema = z.object({
  id: z.string(),
  projectId: z.string(),
  text: z.string(),
  state: goalStateSchema,
  phase: goalPhaseSchema,
  /** Rises whenever the owner changes the goal's course. A step that began before that is thrown away. */
  revision: z.number(),
  /** The step under way, or the last one. */
  step: stepNameSchema.nullable(),
  design: loopDesignSchema,
  builder: builderChoiceSchema,
  /** Given on the command line, for this goal alone. Null means the project's dial. */
  dial: dialSchema.nullable(),
  cautions: z.array(cautionSchema),
  /** Identifies the goal file that it came from, so that running the file again resumes it. */
  goalFileHash: z.string().nullable(),
  /** What the live site, its log or a webhook said of the fault to be mended. Anyone may have written it. */
  reported: z.string().nullable(),
  /** Null once it has started. */
  draft: goalDraftSchema.nullable(),
  /** Where the work was last sent for review. */
  handOver: z.object({ url: z.string(), branch: z.string(), commit: z.string() }).nullable(),
  criteria: z.array(criterionSchema),
  /** Those that were written for this goal. Each check holds a copy of the ones that it names. */
  setUps: z.array(checkSetUpSchema),
  files: z.array(givenFileSchema),
  /** A builder's reading of what the goal asks for. */
  wishes: z.array(wishSchema),
  /** What the tester and the architect told the owner to beware of, in their own words. */
  warnings: z.array(z.string()),
  tasks: z.array(taskSchema),
  hints: z.array(z.string()),
  /** The keys of the hints and answers that a builder has been given. */
  wordsRead: z.array(z.string()),
  earlierRound: earlierRoundSchema.nullable(),
  /** What this goal's architect set down. They become the project's when the work is accepted. */
  layers: z.array(layerRuleSchema),
  /** The project's promises, as they stood on `workspace.base`. */
  promises: z.array(heldPromiseSchema),
  /** A picture that the owner attached, of how it should look. */
  reference: z.string().nullable(),
  /** The commits that undid the accepted work and brought it back, in turn. An odd number means that it is undone. */
  reversals: z.array(z.object({ commit: z.string(), at: z.string(), byRollBack: z.boolean().optional() })),
  workspace: goalWorkspaceSchema.nullable(),
  /** The project's commands on `workspace.base`. */
  baseline: commandResultsSchema.nullable(),
  /** The same on `workspace.head`, so that a task cannot break what an earlier one added. */
  lastKept: commandResultsSchema.nullable(),
  /** Every gate and check, run once more on a clean checkout of `commit`. It reads as null once it is out of date. */
  finalCheck: finalCheckSchema.nullable(),
  /** Why it is blocked or stopped. */
  problem: problemSchema.nullable(),
  stopReason: stopReasonSchema.nullable(),
  /** Attempts up to this number count toward no cap: the owner has since told the goal to go on. */
  capsCountFrom: z.number(),
  usage: usageSchema,
  /** Working time. Waiting for the owner, a provider or a free place is not in it, and nor is the computer's sleep. */
  workedMs: z.number(),
  wait: waitSchema.nullable(),
  /** The owner pressed Pause. A goal that is still working holds once its step is done. */
  paused: z.boolean(),
  /** How many attempts there were at the last checkpoint. */
  checkpointAt: z.number(),
  /** Where accepted work went. `folder` is null when no folder shows that branch at present. */
  landing: z.object({ commit: z.string(), folder: z.string().nullable(), shownInProject: z.boolean() }).nullable(),
  /** Part of its row cannot be read. It is never stored. */
  unreadable: z.boolean().optional(),
  createdAt: z.date(),
  updatedAt: z.date(),
  attempts: z.array(attemptSchema),
  proposals: z.array(proposalSchema),
});
export type Goal = z.infer<typeof goalSchema>;

export type GoalFields = Omit<
  Goal,
  "id" | "projectId" | "createdAt" | "updatedAt" | "draft" | "attempts" | "proposals" | "unreadable"
>;

export function activeCriteria(goal: Pick<Goal, "criteria">): Criterion[] {
  return goal.criteria.filter((criterion) => !criterion.withdrawn);
}

export function isClosed({ state }: Pick<Goal, "state">): boolean {
  return state === "accepted" || state === "discarded";
}

/** A goal without its bulky parts, for lists. */
export const goalSummarySchema = goalSchema.omit({
  baseline: true,
  lastKept: true,
  earlierRound: true,
  promises: true,
  attempts: true,
});
export type GoalSummary = z.infer<typeof goalSummarySchema>;
