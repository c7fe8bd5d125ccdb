import type { Role } from "./builders/builder";

export type Actor = "owner" | "engine" | Role;

export type AuditStage = "auto" | "propose" | "approved" | "rejected" | "refused" | "failed";

/** The facts of an action: a path, a command, a commit. Never a file's contents or a key. */
export type AuditPayload = Record<string, string | number | boolean | null | string[]>;

export type AuditEntry = {
  projectId: string | null;
  goalId: string | null;
  actor: Actor;
  actionId: number;
  payload: AuditPayload;
  stage: AuditStage;
  outcome: string;
};
