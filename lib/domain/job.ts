import { z } from "zod";
import { agentNameSchema } from "./builders/agent";
import { modelConnectionSchema } from "./builders/builder";
import { channelNameSchema } from "./notice";
import { screenSchema } from "./picture";

/** Something short that the dashboard asks of the worker. Goals are not jobs: they are run under a lease. */
export const jobRequestSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("prepare-project"), projectId: z.string() }),
  z.object({ kind: z.literal("set-up-app"), projectId: z.string() }),
  z.object({ kind: z.literal("draft-criteria"), goalId: z.string() }),
  z.object({ kind: z.literal("work-on-steps"), goalId: z.string(), revision: z.number() }),
  z.object({ kind: z.literal("test-connection"), connection: modelConnectionSchema }),
  z.object({ kind: z.literal("install-agent"), agent: agentNameSchema }),
  z.object({ kind: z.literal("sign-in-agent"), agent: agentNameSchema }),
  z.object({ kind: z.literal("answer-question"), proposalId: z.string(), index: z.number() }),
  z.object({ kind: z.literal("look-at-app"), projectId: z.string() }),
  z.object({ kind: z.literal("check-promises"), projectId: z.string() }),
  z.object({ kind: z.literal("check-up"), projectId: z.string() }),
  z.object({ kind: z.literal("reverse-goal"), goalId: z.string(), turn: z.number() }),
  z.object({
    kind: z.literal("bring-back"),
    projectId: z.string(),
    target: z.string().nullable(),
    rollback: z.string(),
    only: z.string().optional(),
  }),
  z.object({ kind: z.literal("take-out-release"), releaseId: z.string() }),
  z.object({ kind: z.literal("preview"), run: z.string() }),
  z.object({ kind: z.literal("preview-picture"), run: z.string(), page: z.string(), screen: screenSchema }),
  z.object({ kind: z.literal("look-at-site"), projectId: z.string() }),
  z.object({ kind: z.literal("test-channel"), channel: channelNameSchema }),
  z.object({ kind: z.literal("hand-over"), goalId: z.string(), commit: z.string() }),
  z.object({ kind: z.literal("inspect-computer") }),
]);
export type JobRequest = z.infer<typeof jobRequestSchema>;

/** `only` is the commit of one thing that the rollback took out. Without it, all come back. */
export type BringBack = Omit<Extract<JobRequest, { kind: "bring-back" }>, "kind">;
