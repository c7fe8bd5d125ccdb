import { z } from "zod";
import { verdictSchema } from "../gates/verdict";
import { commandResultsSchema } from "../projects/command-result";
import { blastAreaSchema, laneSchema, tierSchema } from "./autonomy";
import { checkRunSchema } from "./criterion";
import { budgetSchema, scanSchema } from "./supervision";

const retiredTestSchema = z.object({ id: z.string(), name: z.string() });
export type RetiredTest = z.infer<typeof retiredTestSchema>;

/** A claim that a tester's check is wrong: the implementer's, or ours when the check turns out to be a tautology. */
export const disputeSchema = z.object({ criterion: z.number(), reason: z.string(), ours: z.boolean().optional() });

/** How the implementer's turn ended. */
const accountSchema = z.object({
  /** The builder's own words. They decide nothing. */
  summary: z.string(),
  disputes: z.array(disputeSchema),
  /** Why the implementer cannot go on: it said so, or it asked again for what the owner declined. */
  stuck: z.object({ builderSaid: z.string().nullable(), declinedProposal: z.string().nullable() }).nullable(),
  /** The implementer says that the goal makes some of the tests obsolete, and that it removed them. */
  retiresTests: z.boolean(),
  /** The ids of promises that the implementer says the goal contradicts. */
  endsPromises: z.array(z.string()),
  /** The budget that ran out, and ended the turn. */
  spent: budgetSchema.nullable(),
});
export type TurnReport = z.infer<typeof accountSchema>;

export const taskSchema = z.object({
  /** Counts from 1. Tasks are kept in the order of their list, in which a tidy-up comes ahead of its number. */
  number: z.number(),
  title: z.string(),
  files: z.array(z.string()),
  /** The numbers of the criteria it serves. */
  criteria: z.array(z.number()),
  dependsOn: z.array(z.number()),
  kind: z.string().nullable(),
  verifier: z.string().nullable(),
  /** What the architect says that it touches. A model reads any wording, where our word lists do not. It can only tighten. */
  touches: z.array(blastAreaSchema),
  /** For an exact replacement, which needs no model. */
  replacement: z.object({ find: z.string(), replace: z.string() }).nullable(),
  /** These three are null until the task is triaged. `triage` is the keep-or-kick line. */
  tier: tierSchema.nullable(),
  triage: z.string().nullable(),
  lane: laneSchema.nullable(),
  /** It is part of a plan that was marked ready. */
  ready: z.boolean(),
  /** What the architect or the owner said when it was referred to them. */
  guidance: z.string().nullable(),
  /** The architect's, at the latest pivot. */
  newApproach: z.string().nullable(),
  /** Tests that it took away, with the owner's approval. */
  retiredTests: z.array(retiredTestSchema),
  /** Built beside an earlier task, on top of `base`, and not yet combined. With no account, it is only a start. */
  ahead: z.object({ base: z.string(), tree: z.string(), account: accountSchema.nullable() }).nullable(),
  /** `not-needed`: earlier tasks had already made its criteria pass. `dropped`: the owner went on without it. */
  state: z.enum(["open", "kept", "not-needed", "dropped"]),
  commit: z.string().nullable(),
});
export type Task = z.infer<typeof taskSchema>;

/** The kind of a task that the engine adds when the final check fails. */
export const repairKind = "clean-copy-repair";

/** The kind of a task that a checkpoint adds. */
export const tidyKind = "checkpoint-tidy-up";

export function newTask(task: Pick<Task, "number" | "title" | "criteria"> & Partial<Task>): Task {
  const unplanned = {
    files: [],
    dependsOn: [],
    touches: [],
    retiredTests: [],
    kind: null,
    verifier: null,
    replacement: null,
    guidance: null,
    newApproach: null,
    ahead: null,
  };
  return { ...unplanned, tier: null, triage: null, lane: null, ready: false, state: "open", commit: null, ...task };
}

export function tasksAfter({ tasks }: { tasks: Task[] }, task: Task): Task[] {
  return tasks.slice(tasks.findIndex(({ number }) => number === task.number) + 1);
}

export function filesNeededLater(goal: { tasks: Task[] }, task: Task): string[] {
  return tasksAfter(goal, task).flatMap(({ files }) => files);
}

/** One iteration: the implementer's try at one task, and what the gates made of it. */
export const attemptSchema = accountSchema.extend({
  number: z.number(),
  task: z.number(),
  /** `checked`: every gate that is a machine has passed it, and it waits for its review. `dropped`: the owner went on without it. */
  state: z.enum(["built", "checked", "passed", "rejected", "kept", "dropped"]),
  lane: laneSchema,
  /** Why work that passed the gates was sent back all the same, by the owner or by their rules. */
  objection: z.string().nullable(),
  /** The git tree that the gates judged. A commit is made from this, never from the folder. */
  tree: z.string().nullable(),
  verdicts: z.array(verdictSchema),
  /** Stands for the whole set of failures: equal signatures mean a repeat. */
  signature: z.string().nullable(),
  scan: scanSchema.nullable(),
  /** Its approach ends with it. `wanted`: the owner has asked for another, which is not chosen yet. */
  pivot: z.enum(["wanted", "made"]).nullable(),
  /** Held from judging until the attempt is kept. One that the gates sent back keeps its runs. */
  results: z
    .object({
      commands: commandResultsSchema,
      checks: z.array(z.object({ criterion: z.number(), run: checkRunSchema })),
      changedApp: z.boolean(),
      retiredTests: z.array(retiredTestSchema),
      promises: z.array(z.object({ id: z.string(), run: checkRunSchema })),
    })
    .nullable(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export function newAttempt(built: TurnReport & Pick<Attempt, "number" | "task" | "lane" | "tree">): Attempt {
  const unjudged = { objection: null, verdicts: [], signature: null, scan: null, pivot: null, results: null };
  return { ...built, ...unjudged, state: "built" };
}

/** The try whose files the working copy holds, and whose failures the next one must mend. None after a keep, a drop or a pivot. */
export function standingAttempt(attempts: Attempt[]): Attempt | undefined {
  const last = attempts.at(-1);
  if (!last || last.state === "kept" || last.state === "dropped" || last.pivot === "made") return undefined;
  return attempts.find(({ number }) => number === last.scan?.backTo) ?? last;
}

/** A plan may name a folder. */
export function isAmong(file: string, planned: string[]): boolean {
  return planned.some((name) => file === name || file.startsWith(name.endsWith("/") ? name : `${name}/`));
}
