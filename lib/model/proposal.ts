import { z } from "zod";

export const changedFileSchema = z.object({
  path: z.string(),
  change: z.enum(["added", "changed", "removed"]),
  linesAdded: z.number(),
  linesRemoved: z.number(),
});
export type ChangedFile = z.infer<typeof changedFileSchema>;

/** What exactly a proposal would allow. */
export const proposalSubjectSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("add-work"), files: z.array(changedFileSchema) }),
  z.object({ kind: z.literal("share-file"), path: z.string() }),
]);
export type ProposalSubject = z.infer<typeof proposalSubjectSchema>;

export const proposalSchema = z.object({
  id: z.string(),
  goalId: z.string(),
  actionId: z.number(),
  subject: proposalSubjectSchema,
  /** An approval covers the thing with this fingerprint, once. */
  fingerprint: z.string(),
  /** `used`: approved and carried out. `withdrawn`: the thing changed before it was. */
  state: z.enum(["pending", "approved", "used", "declined", "withdrawn"]),
  /** The owner's reason for declining. */
  reason: z.string().nullable(),
  createdAt: z.date(),
});
export type Proposal = z.infer<typeof proposalSchema>;
