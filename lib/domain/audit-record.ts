import { z } from "zod";
import type { AuditPayload } from "./audit";

/** The outcome of both rows of something that the owner did themselves. */
export const doneInPerson = "done in person";

/** A row as it is read back. Its words are loose: it may come from another version, or have been tampered with. */
export type AuditRecord = {
  id: number;
  at: Date;
  projectId: string | null;
  goalId: string | null;
  actor: string;
  actionId: number;
  payload: AuditPayload;
  stage: string;
  outcome: string;
  hash: string;
};

export const outcomeGroupSchema = z.enum(["automatic", "asked", "approved", "declined", "refused", "failed"]);
export type OutcomeGroup = z.infer<typeof outcomeGroupSchema>;

/** The outcome of an edit that an earlier approval of its file covers. */
export const approvedEarlier = "approved earlier";
