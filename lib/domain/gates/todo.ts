import { z } from "zod";
import { findingSchema, gateIdSchema } from "./verdict";

/** A lesser finding in work that the owner accepted. */
export const todoSchema = z.object({
  /** The key of its finding. */
  id: z.string(),
  projectId: z.string(),
  /** The goal whose work it was found in. */
  goalId: z.string(),
  gate: gateIdSchema,
  finding: findingSchema,
  /** `done` is never stored: it means that the goal which fixes it was accepted. */
  state: z.enum(["open", "dismissed", "done"]),
  createdAt: z.date(),
});
export type Todo = z.infer<typeof todoSchema>;
