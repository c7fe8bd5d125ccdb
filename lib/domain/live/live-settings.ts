import { z } from "zod";
import { heldBackSchema } from "./held-back";

/** A number that the site gives at an address, and how far it may move the wrong way, as a share of what it was. */
export const metricSchema = z.object({ url: z.string(), better: z.enum(["higher", "lower"]), tolerance: z.number() });
export type Metric = z.infer<typeof metricSchema>;

const publishingSchema = z.object({
  /** The id of one of `lib/release/hosts`. */
  host: z.string(),
  /** What the owner typed to fill in the command. Secrets are kept elsewhere. */
  answers: z.record(z.string(), z.string()),
  /** What the owner has said may go to this host all the same. */
  allowed: z.array(heldBackSchema).default([]),
});
export type Publishing = z.infer<typeof publishingSchema>;

export const mostWatchSeconds = 3600;
export const lookIntervals = [5, 60, 1440] as const;

export const liveSettingsSchema = z.object({
  publishing: publishingSchema.nullable().default(null),
  url: z.string().nullable().default(null),
  /** A path on the site. */
  health: z.string().nullable().default(null),
  metric: metricSchema.nullable().default(null),
  logFile: z.string().nullable().default(null),
  /** For a host that goes on working after the command has ended. */
  waitSeconds: z.number().default(0),
  watchSeconds: z.number().default(300),
  lookEveryMinutes: z.number().nullable().default(null),
  onProblem: z.enum(["draft", "start"]).default("draft"),
});
export type LiveSettings = z.infer<typeof liveSettingsSchema>;

export const noLiveSettings: LiveSettings = liveSettingsSchema.parse({});
