import { z } from "zod";
import { liveProblemSchema } from "../live/live-problem";

const goalLineSchema = z.object({ id: z.string(), text: z.string() });

/** What happened in one project, from a Monday to the Sunday after it. A goal is in one list: that of its last turn. */
export const weekSchema = z.object({
  /** The Monday, as YYYY-MM-DD by this computer's clock. */
  start: z.string(),
  started: z.array(goalLineSchema),
  proven: z.array(goalLineSchema),
  added: z.array(goalLineSchema),
  broughtBack: z.array(goalLineSchema),
  undone: z.array(goalLineSchema),
  rolledBack: z.array(goalLineSchema),
  stopped: z.array(goalLineSchema),
  discarded: z.array(goalLineSchema),
  /** The ids of those that began or ended in it, oldest first. How each stands is read from its own record. */
  releases: z.array(z.string()),
  /** Those of the live site that were seen in it. */
  problems: z.array(liveProblemSchema.pick({ kind: true, subject: true })),
  stepsKept: z.number(),
  sentBack: z.number(),
  lessons: z.number(),
  cost: z.number(),
  /** Tokens of calls with no known price, which are not in `cost`. */
  unpricedTokens: z.number(),
});
export type Week = z.infer<typeof weekSchema>;

export function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
}

/** The start of the week that is `later` weeks after the one that holds `date`. */
export function mondayOf(date: Date, later = 0): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7) + 7 * later);
}
