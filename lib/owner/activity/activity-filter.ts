import { z } from "zod";
import { outcomeGroupSchema } from "../../domain/audit-record";
import { roleSchema } from "../../domain/builders/builder";
import type { AuditFilter } from "../../store/audit/read-audit";

export const actorSchema = z.enum(["owner", "engine", ...roleSchema.options]);

/** Reads a page's search parameters. One that is empty or makes no sense is left out, so parsing never fails. */
export const activityFilterSchema = z.object({
  project: lenient(z.string().min(1).max(100)),
  goal: lenient(z.string().min(1).max(100)),
  actor: lenient(actorSchema),
  outcome: lenient(outcomeGroupSchema),
  /** Days as YYYY-MM-DD, in this computer's time zone. Both are included. */
  from: lenient(z.iso.date()),
  to: lenient(z.iso.date()),
  /** The `next` of the page before. */
  cursor: lenient(z.coerce.number().int().positive()),
});
export type ActivityFilter = z.infer<typeof activityFilterSchema>;

export function toAuditFilter({ project, goal, actor, outcome, from, to }: ActivityFilter): AuditFilter {
  const [first, last] = from && to && from > to ? [to, from] : [from, to];
  return { projectId: project, goalId: goal, actor, outcome, from: midnight(first, 0), until: midnight(last, 1) };
}

function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodCatch<z.ZodOptional<Schema>>> {
  return schema.optional().catch(undefined).optional();
}

function midnight(day: string | undefined, daysLater: number): Date | undefined {
  if (!day) return undefined;
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  // Stored times are compared as text, which holds only for years of four digits.
  return date.getUTCFullYear() > 9999 ? new Date("9999-12-31T23:59:59Z") : date;
}
