import { z } from "zod";
import { tierSchema } from "./autonomy";
import { stepNameSchema } from "./step-name";

export const changedFileSchema = z.object({
  path: z.string(),
  change: z.enum(["added", "changed", "removed"]),
  linesAdded: z.number(),
  linesRemoved: z.number(),
});
export type ChangedFile = z.infer<typeof changedFileSchema>;

/** A binary file counts no lines either way, so it never only adds. */
export function onlyAddsLines({ linesAdded, linesRemoved }: ChangedFile): boolean {
  return linesAdded > 0 && linesRemoved === 0;
}

/** A file that may be changed only with the owner's approval, and the row of the table that says so. */
const reservedFileSchema = z.object({ task: z.number(), path: z.string(), actionId: z.number() });
export type ReservedFile = z.infer<typeof reservedFileSchema>;

/** What a yes to finished work also settles: criteria of taste, changes that were not asked for, and promises' new steps. */
const toJudgeSchema = z.object({
  byEye: z.array(z.string()),
  alsoChanged: z.array(z.string()),
  followed: z.array(z.string()),
});
export type ToJudge = z.infer<typeof toJudgeSchema>;

function subject<Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) {
  return z.object({ kind: z.literal(kind), ...shape });
}

/** What exactly a proposal would allow. Titles, questions, options and approaches are a model's words. */
export const proposalSubjectSchema = z.discriminatedUnion("kind", [
  subject("add-work", { files: z.array(changedFileSchema), toJudge: toJudgeSchema.optional() }),
  /** That the owner judges these by eye, so that no check is written for them. */
  subject("by-eye", { criteria: z.array(z.object({ number: z.number(), text: z.string() })) }),
  subject("share-file", { path: z.string() }),
  /** Approving also lets each task change the reserved files that are named for it. */
  subject("plan", {
    tasks: z.array(z.object({ number: z.number(), title: z.string(), files: z.array(z.string()), tier: tierSchema })),
    reserved: z.array(reservedFileSchema),
  }),
  /** `checks` are the gates' headlines. Approving also covers the reserved files. */
  subject("keep-task", {
    task: z.number(),
    title: z.string(),
    files: z.array(changedFileSchema),
    checks: z.array(z.string()),
    /** The names of tests that the step takes away. */
    retiredTests: z.array(z.string()),
    /** Our own sentences on what the step changes in the app's tests. */
    testChanges: z.array(z.string()),
    /** The promises that would no longer hold, in the owner's own sentences. */
    endsPromises: z.array(z.string()),
    reserved: z.array(reservedFileSchema),
  }),
  /** One file, for the length of one task. Task 0 is the writing of checks. */
  subject("edit-file", { task: z.number(), path: z.string() }),
  /** `effects` are our own sentences, from parsing the command. */
  subject("command", { command: z.string(), effects: z.array(z.string()) }),
  /** `doubts` are our own sentences, from vetting it. */
  subject("package", { ecosystem: z.enum(["npm", "pypi"]), name: z.string(), doubts: z.array(z.string()) }),
  subject("host", { host: z.string() }),
  subject("choice", { question: z.string(), options: z.array(z.string()), recommended: z.string() }),
  subject("unclear-task", { task: z.number(), title: z.string() }),
  subject("approach", { task: z.number(), title: z.string(), approach: z.string() }),
  /** An ordinary step that the owner's own rules have made Reserved. */
  subject("step", { step: stepNameSchema }),
]);
export type ProposalSubject = z.infer<typeof proposalSubjectSchema>;

/** Something that the owner asked before deciding. `answer` is null while it is being written. */
const questionSchema = z.object({
  text: z.string(),
  answer: z.object({ text: z.string(), by: z.enum(["builder", "wheelhouse"]) }).nullable(),
});
export type Question = z.infer<typeof questionSchema>;

export const toolCallSchema = z.object({ name: z.string(), input: z.json() });
export type ToolCall = z.infer<typeof toolCallSchema>;

export const proposalSchema = z.object({
  id: z.string(),
  goalId: z.string(),
  actionId: z.number(),
  subject: proposalSubjectSchema,
  /** An approval covers the thing with this fingerprint, once. */
  fingerprint: z.string(),
  /** `used` and `heeded`: an approval or a refusal that has had its effect. `withdrawn`: the thing changed first. */
  state: z.enum(["pending", "approved", "used", "declined", "heeded", "withdrawn"]),
  /** What its audit rows say. */
  payload: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(z.string())])),
  /** Why it is Reserved: the trace of its classification. */
  trace: z.array(z.string()),
  /** The owner's reason for declining, or the option that they chose. */
  reason: z.string().nullable(),
  questions: z.array(questionSchema),
  /** The builder's call that it interrupted, until the next turn has been told the answer. */
  call: toolCallSchema.nullable(),
  /** A browser has announced it. */
  notified: z.boolean(),
  createdAt: z.date(),
});
export type Proposal = z.infer<typeof proposalSchema>;
