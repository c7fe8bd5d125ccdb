import { z } from "zod";
import { cautionSchema, tierSchema } from "./goals/autonomy";
import { stopReasonSchema } from "./goals/goal";
import { proposalSubjectSchema } from "./goals/proposal";
import { budgetSchema, signSchema, waitSchema } from "./goals/supervision";
import { problemSchema } from "./problem";
import { serviceSchema } from "./projects/app-spec";
import { checkCommandNames } from "./projects/commands";

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** What the timeline is made of. Each has its sentence in `lib/wording/activity/event-sentence.ts`. */
export const goalEventSchema = z.discriminatedUnion("type", [
  event("started", { criteria: z.number() }),
  event("copy-made", { unsavedFiles: z.number() }),
  event("baseline-taken", {
    passing: z.number(),
    failing: z.number(),
    failingCommands: z.number(),
    which: z.array(z.enum(checkCommandNames)),
  }),
  /** Stands in for one that cannot be read. It is never stored. */
  event("unreadable", {}),
  event("promise-off", { text: z.string(), isBroken: z.boolean() }),
  event("installing-service", { service: serviceSchema.shape.kind }),
  event("set-up-tried", { outcome: z.enum(["accepted", "needs-owner", "own-code", "no-answer"]) }),
  event("first-page-faulty", { problem: problemSchema }),
  event("checks-written", { count: z.number() }),
  event("checks-run-before", { red: z.number(), alreadyTrue: z.number() }),
  event("planned", { tasks: z.number(), dropped: z.number() }),
  event("unplanned", {}),
  event("caution-raised", { caution: cautionSchema }),
  event("tier-raised", { task: z.number(), tier: tierSchema }),
  event("handed-over", { task: z.number() }),
  event("changed-directly", { attempt: z.number(), task: z.number() }),
  event("sent-back", { attempt: z.number(), byOwner: z.boolean() }),
  event("built", { attempt: z.number(), task: z.number(), summary: z.string() }),
  event("dispute-settled", { criterion: z.string(), repaired: z.boolean(), ours: z.boolean().optional() }),
  event("steps-followed", { promises: z.number() }),
  event("reviewed", { attempt: z.number(), lesser: z.number() }),
  event("rejected", { attempt: z.number(), headline: z.string(), repeat: z.boolean() }),
  event("kept", { task: z.number(), of: z.number() }),
  event("budget-spent", { attempt: z.number(), budget: budgetSchema }),
  event("unsteady", { sign: signSchema, backTo: z.number().nullable() }),
  event("refining", { task: z.number() }),
  event("pivoted", { task: z.number(), approach: z.string() }),
  event("checkpoint", { tries: z.number(), untidy: z.boolean() }),
  event("learned", { lessons: z.number() }),
  event("built-ahead", { task: z.number() }),
  event("clashed", { task: z.number() }),
  event("waiting", { wait: waitSchema }),
  event("recovered", { from: z.enum(["crash", "sleep", "lock"]) }),
  event("limits-changed", {}),
  event("kept-proven", { left: z.number() }),
  event("task-not-needed", { task: z.number() }),
  event("final-check-failed", { headline: z.string() }),
  event("proven", { criteria: z.number() }),
  event("proposed", { subject: proposalSubjectSchema }),
  event("approved", { subject: proposalSubjectSchema }),
  event("declined", { subject: proposalSubjectSchema }),
  event("combined", {}),
  event("accepted", {}),
  event("undone", { byRollBack: z.boolean().optional() }),
  event("brought-back", { byRollBack: z.boolean().optional() }),
  event("triggered", { by: z.enum(["schedule", "webhook", "problem"]) }),
  event("sent-for-review", {}),
  event("changes-requested", { text: z.string(), wasUnread: z.boolean().optional() }),
  event("changes-taken-back", {}),
  event("hint-added", { text: z.string() }),
  event("resumed", {}),
  event("stopped", { reason: stopReasonSchema, problem: problemSchema }),
  event("blocked", { problem: problemSchema }),
  event("discarded", {}),
]);
export type GoalEvent = z.infer<typeof goalEventSchema>;

export type RecordedEvent = { id: number; at: Date; event: GoalEvent };
